/** A plain type for the tests of item operations. */
@NullMarked
package dev.dynamogen.e2e.items;

import org.jspecify.annotations.NullMarked;
