/** The item type of the embedded engine's manual page. */
@NullMarked
package dev.dynamogen.e2e.embedded;

import org.jspecify.annotations.NullMarked;
