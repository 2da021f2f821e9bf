/** The stored text of scalar values, which the runtime's codecs write and read, and the compiler checks literals with. */
@NullMarked
package dev.dynamogen.spi.format;

import org.jspecify.annotations.NullMarked;
