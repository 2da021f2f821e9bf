/** An item type whose table the build serves. */
@NullMarked
package local;

import org.jspecify.annotations.NullMarked;
