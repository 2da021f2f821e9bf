package dev.dynamogen.plugin.declaration;

import dev.dynamogen.plugin.diagnostic.Span;

/** A name as the user wrote it, without any quotes. */
public record Name(String text, Span span) {
    @Override
    public String toString() {
        return text;
    }
}
