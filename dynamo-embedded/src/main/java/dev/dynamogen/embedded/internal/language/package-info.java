/** DynamoDB's languages as the service itself reads them, and its words for what it refuses. Not for use outside the engine. */
@NullMarked
package dev.dynamogen.embedded.internal.language;

import org.jspecify.annotations.NullMarked;
