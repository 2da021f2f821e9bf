package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.TextFormat;
import dev.dynamogen.spi.schema.NumberRange;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The stored form of one Java type. Codecs are immutable and thread-safe. Every failure is a {@link MappingException}.
 *
 * @param <V> the Java type
 */
public abstract class ValueCodec<V> {
    private final @Nullable StoredType type;

    /** A codec whose values are stored as this type, or as several for null. */
    protected ValueCodec(@Nullable StoredType type) {
        this.type = type;
    }

    /** The type that values are stored as, or null when it varies. */
    public final @Nullable StoredType storedType() {
        return type;
    }

    /** Writes a value. An empty set or optional is written as {@code NULL}. */
    public abstract void write(V value, ValueWriter out);

    /** Reads the value that the reader stands at. */
    public abstract V read(ValueReader in);

    /** Writes a value, or {@code NULL} for null. */
    public final void writeNullable(@Nullable V value, ValueWriter out) {
        if (value == null) {
            out.writeValue(SdkValues.NULL);
        } else {
            write(value, out);
        }
    }

    /** Writes an attribute or a map entry whose name is data. */
    final void writeEntry(String name, @Nullable V value, ValueWriter out) {
        try {
            writeNullable(value, out.name(name));
        } catch (MappingException e) {
            throw Mismatches.within(e, name);
        }
    }

    /** Reads a value that may be {@code NULL}, which gives {@link #ofNull}. */
    public final @Nullable V readNullable(ValueReader in) {
        return in.skipNull() ? ofNull() : read(in);
    }

    /** What {@code NULL} reads as: an empty set or optional, otherwise null. */
    public @Nullable V ofNull() {
        return null;
    }

    /** The type's zero or empty value, new each time if it is mutable; null when it has none. */
    public @Nullable V empty() {
        return null;
    }

    /** Whether the value is zero, false or empty. */
    public boolean isEmpty(V value) {
        return value.equals(empty());
    }

    /** The stored numbers that can be read; null when values are not stored as {@code N}, or have no bounds. */
    public @Nullable NumberRange range() {
        return null;
    }

    /** Whether the value was read for text that nothing knows, and so cannot be stored. */
    boolean isUnknown(V value) {
        return false;
    }

    /** The stored form of a value: {@code NULL} for null, an empty set or an empty optional. */
    public AttributeValue toValue(@Nullable V value) {
        MapWriter out = new MapWriter(1);
        writeNullable(value, out);
        return out.value();
    }

    /**
     * What to compare stored values with in a range. It is {@link #toValue} unless the value is finer than the stored
     * form or beyond its ends; then it sorts strictly between its stored neighbours, so that no comparison is rounded.
     */
    public AttributeValue toBound(V value) {
        return toValue(value);
    }

    /**
     * The value as a load gives it after it has been stored; the same object when that changes nothing. It must be a
     * value that has been written without a failure.
     */
    public V asStored(V value) {
        return value;
    }

    /** As {@link #asStored}, for a value that may be stored as {@code NULL}. */
    public final @Nullable V asStoredOrNull(@Nullable V value) {
        return value == null || isNull(value) ? sameOr(value, ofNull()) : asStored(value);
    }

    /** Whether the value is stored as {@code NULL}, as an empty set is. */
    boolean isNull(V value) {
        return false;
    }

    /** What a value reads back as, but the value itself if that is equal, so that nothing need be copied. */
    static <V> @Nullable V sameOr(@Nullable V value, @Nullable V loaded) {
        return Objects.equals(value, loaded) ? value : loaded;
    }

    /** The value that a stored one stands for. */
    public final @Nullable V fromValue(AttributeValue stored) {
        return readNullable(MapReader.at(stored));
    }

    /**
     * The format of the text that every value is stored as, beneath any conversion; null when there is none. Only a codec
     * that has one can {@link #format} and {@link #parse}, as parts of keys and members of sets need.
     */
    @Nullable
    TextFormat<?> textFormat() {
        return null;
    }

    /** The stored text of a value. */
    String format(V value) {
        throw new UnsupportedOperationException("A value of type " + type + " is not stored as text");
    }

    /** The value that stored text stands for. */
    V parse(String text) {
        throw new UnsupportedOperationException("A value of type " + type + " is not stored as text");
    }

    /** Whether nothing of the value is lost in its text. */
    boolean survives(V value) {
        return true;
    }

    /** Whether values and their texts match one to one, so that a key, a set or a map needs no check of that. */
    final boolean isExact() {
        return this instanceof TextCodec<V> text && text.textFormat().isExact();
    }
}
