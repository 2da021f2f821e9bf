package dev.dynamogen.spi.format;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A number stored as {@code S}. */
public record NumberAsString(NumericFormat number) implements TextFormat<Object> {

    @Override
    public String format(Object value) {
        String text = number.spell(value);
        if (text.length() > ExactNumbers.MAX_CHARACTERS) {
            throw ExactNumbers.tooLong(text.length());
        }
        return text;
    }

    @Override
    public String formatBound(Object value) {
        return value instanceof Instant ? number.formatBound(value) : format(value);
    }

    @Override
    public boolean survives(Object value) {
        return number.survives(value);
    }

    @Override
    public Object parse(String text) {
        return number.parse(text);
    }

    @Override
    public @Nullable Object empty() {
        return number.empty();
    }

    @Override
    public boolean isEmpty(Object value) {
        return number.isEmpty(value);
    }

    /** Text keeps a scale and the sign of a zero, unless it is written for a key. */
    @Override
    public Object asStored(Object value) {
        return number == NumericFormat.SHORTEST_FLOAT || number == NumericFormat.SHORTEST_DOUBLE
                ? number.asStored(value)
                : TextFormat.super.asStored(value);
    }
}
