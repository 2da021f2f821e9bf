/** DynamoDB inside the JVM, for tests and first steps. Start at {@link dev.dynamogen.embedded.EmbeddedDynamo}. */
@NullMarked
package dev.dynamogen.embedded;

import org.jspecify.annotations.NullMarked;
