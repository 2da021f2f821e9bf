package dev.dynamogen.plugin.lock;

import dev.dynamogen.plugin.diagnostic.Span;
import java.util.Comparator;

/**
 * One line of the lock: {@code kind name: value}.
 *
 * @param name one word, or empty
 * @param value any text on one line, or empty
 * @param span where it comes from: a place in the sources, or in the lock file
 */
record Line(Kind kind, String name, String value, Span span) {
    static final Comparator<Line> ORDER = Comparator.comparing(Line::kind).thenComparing(Line::name);

    /** A line for a user's name. */
    static Line of(Kind kind, String name, String value, Span span) {
        return new Line(
                kind,
                name.isEmpty() && kind != Kind.CONSTANT && kind != Kind.VARIANT ? "" : Words.of(name),
                Words.oneLine(value).strip(),
                span);
    }

    /** The name for a message. */
    String bareName() {
        return Words.bare(name);
    }

    @Override
    public String toString() {
        return kind.word() + (name.isEmpty() ? "" : " " + name) + (value.isEmpty() ? "" : ": " + value);
    }
}
