/** The rows of the report, a class for each of its tables. */
@NullMarked
package dev.dynamogen.benchmarks.suites;

import org.jspecify.annotations.NullMarked;
