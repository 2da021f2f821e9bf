/** The typed constants that generated code declares for attributes, and the conditions, updates and orders made from them. */
@NullMarked
package dev.dynamogen.attribute;

import org.jspecify.annotations.NullMarked;
