/** The operations on the items of one table, blocking and async. */
@NullMarked
package dev.dynamogen.table;

import org.jspecify.annotations.NullMarked;
