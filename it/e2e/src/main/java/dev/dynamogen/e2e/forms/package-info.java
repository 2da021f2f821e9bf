/** Item types that between them use every stored form. */
@NullMarked
package dev.dynamogen.e2e.forms;

import org.jspecify.annotations.NullMarked;
