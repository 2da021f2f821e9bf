/** Support for JUnit Jupiter, which the project that uses it supplies. */
@NullMarked
package dev.dynamogen.embedded.junit;

import org.jspecify.annotations.NullMarked;
