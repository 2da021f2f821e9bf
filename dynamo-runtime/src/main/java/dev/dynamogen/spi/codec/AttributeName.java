package dev.dynamogen.spi.codec;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An attribute name that is known in advance, so that a back end need encode it only once. */
public final class AttributeName {
    /** No less than the name's size in UTF-8. */
    final int sizeBound;

    private final String text;
    /** Threads may race to set it; its final field makes the form visible, at less cost than a volatile read. */
    private @Nullable Encoded encoded;

    record Encoded(Object form) {}

    private AttributeName(String text) {
        this.text = text;
        this.sizeBound = text.length() * ValueWriter.BYTES_PER_CHAR;
    }

    /** The name with this text. */
    public static AttributeName of(String text) {
        return new AttributeName(text);
    }

    /** The name. */
    public String text() {
        return text;
    }

    /** The name as the JSON back end writes it. The encoder runs on first use, and must always be the same one. */
    @SuppressWarnings("unchecked")
    public <E> E encoded(Function<String, E> encoder) {
        Encoded known = encoded;
        if (known == null) {
            known = new Encoded(encoder.apply(text));
            encoded = known;
        }
        return (E) known.form;
    }
}
