/** Declared PartiQL statements. */
@NullMarked
package dev.dynamogen.e2e.partiql;

import org.jspecify.annotations.NullMarked;
