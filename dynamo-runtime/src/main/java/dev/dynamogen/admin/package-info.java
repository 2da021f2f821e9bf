/** Creates tables, and compares declared tables with live ones. */
@NullMarked
package dev.dynamogen.admin;

import org.jspecify.annotations.NullMarked;
