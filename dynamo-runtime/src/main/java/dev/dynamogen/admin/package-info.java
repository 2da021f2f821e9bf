/** Compares table definitions with live tables, and creates what is missing. */
@NullMarked
package dev.dynamogen.admin;

import org.jspecify.annotations.NullMarked;
