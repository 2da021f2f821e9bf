/** What reads return, and the exceptions that say why a read or a write did not happen. */
@NullMarked
package dev.dynamogen.result;

import org.jspecify.annotations.NullMarked;
