/** Lets the AWS Enhanced Client use generated codecs. It needs {@code dynamodb-enhanced} on the class path. */
@NullMarked
package dev.dynamogen.enhanced;

import org.jspecify.annotations.NullMarked;
