/** The query builder, declared key statements, and the one executor that runs the plans of both. */
@NullMarked
package dev.dynamogen.query;

import org.jspecify.annotations.NullMarked;
