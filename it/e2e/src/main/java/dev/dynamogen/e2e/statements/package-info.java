/** Declared statements: their shapes, clauses and options. */
@NullMarked
package dev.dynamogen.e2e.statements;

import org.jspecify.annotations.NullMarked;
