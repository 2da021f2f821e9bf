package dev.dynamogen.spi.format;

import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.NumberRange;
import org.jspecify.annotations.Nullable;

/**
 * How values of one Java type are stored as the text of an {@code S} or an {@code N}. Every failure is a {@link
 * FormatException}. The runtime's {@code ValueCodec} says what each method is for.
 */
public interface TextFormat<V> {
    /** Sorts after any delimiter, so that text followed by it lies just above every key that holds that text. */
    String JUST_ABOVE = "\uffff";
    /** Sorts before the text of every year that has four digits. */
    String BEFORE_ALL = "!";

    default StoredType storedType() {
        return StoredType.S;
    }

    String format(V value);

    V parse(String text);

    default String formatBound(V value) {
        return format(value);
    }

    default boolean survives(V value) {
        return true;
    }

    default boolean isExact() {
        return false;
    }

    default V asStored(V value) {
        return survives(value) ? value : parse(format(value));
    }

    default @Nullable V empty() {
        return null;
    }

    default boolean isEmpty(V value) {
        return value.equals(empty());
    }

    default @Nullable NumberRange range() {
        return null;
    }
}
