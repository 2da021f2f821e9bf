/** The goals. This is the only package that knows Maven. */
@NullMarked
package dev.dynamogen.plugin.mojo;

import org.jspecify.annotations.NullMarked;
