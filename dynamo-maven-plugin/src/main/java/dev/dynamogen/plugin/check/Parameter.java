package dev.dynamogen.plugin.check;

import dev.dynamogen.plugin.diagnostic.Span;
import dev.dynamogen.plugin.model.JavaType;

/**
 * A statement's parameter.
 *
 * @param span its type in the declaration
 */
public record Parameter(String name, JavaType type, Span span) {}
