/** Writes and reads that happen all at once or not at all, across tables. */
@NullMarked
package dev.dynamogen.transaction;

import org.jspecify.annotations.NullMarked;
