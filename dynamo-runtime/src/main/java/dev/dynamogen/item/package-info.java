/** Item types and their keys, as generated code describes them to the runtime. */
@NullMarked
package dev.dynamogen.item;

import org.jspecify.annotations.NullMarked;
