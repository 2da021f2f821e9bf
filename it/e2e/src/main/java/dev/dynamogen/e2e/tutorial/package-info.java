/** The item type and the declaration of the manual's tutorial. */
@NullMarked
package dev.dynamogen.e2e.tutorial;

import org.jspecify.annotations.NullMarked;
