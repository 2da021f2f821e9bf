/** The item types that are timed, each with the Enhanced Client's fastest schema for it. */
@NullMarked
package dev.dynamogen.benchmarks.model;

import org.jspecify.annotations.NullMarked;
