/** Runs the benchmarks and reports them. The rows themselves are in {@code suites}. */
@NullMarked
package dev.dynamogen.benchmarks;

import org.jspecify.annotations.NullMarked;
