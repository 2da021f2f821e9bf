/** Item types in each shape of class. The manual quotes them. */
@NullMarked
package dev.dynamogen.e2e.shapes;

import org.jspecify.annotations.NullMarked;
