package dev.dynamogen.compiler.mapping;

import dev.dynamogen.compiler.model.Form;
import dev.dynamogen.compiler.model.Literal;
import dev.dynamogen.compiler.model.ScalarKind;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.TextFormat;
import java.util.Objects;

/** Turns the text of one end of a range into what stored values are compared with. */
public final class StoredBound {
    private StoredBound() {}

    /**
     * What {@link StoredText#of} gives, except that a time finer than its stored form is not cut short.
     *
     * @throws IllegalArgumentException saying why the text stands for no value
     */
    public static Literal of(Form form, String text) {
        Literal stored = StoredText.of(form, text);
        Form core = form.core();
        if (stored.text().equals(text) || !(core instanceof Form.UnixTime || core instanceof Form.TimePattern)) {
            return stored;
        }
        try {
            Object time = TextFormats.of(Objects.requireNonNull(ScalarKind.of(core.type())))
                    .parse(text);
            return new Literal(stored.type(), bound(TextFormats.of(core), time));
        } catch (FormatException notIso) {
            return stored;
        }
    }

    @SuppressWarnings("unchecked") // The value and the format come from one Java type.
    private static <V> String bound(TextFormat<V> format, Object value) {
        return format.formatBound((V) value);
    }
}
