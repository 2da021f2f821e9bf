/** A REST service for notes. Lists are paged by cursor, and an edit must be based on the stored version. */
@NullMarked
package dev.dynamogen.notes;

import org.jspecify.annotations.NullMarked;
