package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.spi.format.FormatException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One attribute of a mapped type: its name, its stored form, and the ways to treat null and empty values, of which the
 * generator picks one. It is a record so that the JIT compiler treats its parts as constants.
 *
 * @param name the stored name
 * @param codec the stored form
 * @param <V> the member's type
 */
public record AttributeCodec<V>(AttributeName name, ValueCodec<V> codec) {

    /** The attribute with this stored name. */
    public static <V> AttributeCodec<V> of(String name, ValueCodec<V> codec) {
        return new AttributeCodec<>(AttributeName.of(name), codec);
    }

    /** Writes the value, and {@code NULL} for null or an empty set. */
    public void write(@Nullable V value, ValueWriter out) {
        try {
            codec.writeNullable(value, out.name(name));
        } catch (MappingException e) {
            throw Mismatches.within(e, name.text());
        }
    }

    /** Writes the value, and nothing for null. */
    public void writeUnlessNull(@Nullable V value, ValueWriter out) {
        if (value != null) {
            write(value, out);
        }
    }

    /** Writes an {@code int} or a {@code long} that is stored as a number. */
    public void writeWhole(long value, ValueWriter out) {
        out.name(name).writeLong(value);
    }

    /** Writes the value, and nothing for null, zero or an empty value. */
    public void writeUnlessEmpty(@Nullable V value, ValueWriter out) {
        if (!isLeftOut(value)) {
            write(value, out);
        }
    }

    /** Writes {@code NULL} for null, nothing for zero or an empty value, and otherwise the value. */
    public void writeNullButNotEmpty(@Nullable V value, ValueWriter out) {
        if (value == null || !isLeftOut(value)) {
            write(value, out);
        }
    }

    /** Writes the value, and refuses null. */
    public void writeRequired(@Nullable V value, ValueWriter out) {
        if (value == null) {
            throw failure("a value", "null", "the field is a key or @Required, so give it a value");
        }
        write(value, out);
    }

    /** Writes a set or an optional, and refuses null and an empty one, which would not be stored. */
    public void writeNonEmpty(@Nullable V value, ValueWriter out) {
        if (value != null && isLeftOut(value)) {
            throw failure("a value", "an empty one", "the field is @Required, and an empty one would not be stored");
        }
        writeRequired(value, out);
    }

    /** Whether {@link #writeUnlessEmpty} leaves the value out. */
    public boolean isLeftOut(@Nullable V value) {
        try {
            return value == null || codec.isEmpty(value);
        } catch (MappingException e) {
            throw Mismatches.within(e, name.text());
        }
    }

    /** What a value that was left out reads back as: {@code absent}, or the value itself if they are equal. */
    public @Nullable V asAbsent(@Nullable V value, @Nullable V absent) {
        return ValueCodec.sameOr(value, absent);
    }

    /** Whether the value is null or an empty optional, which an index key cannot store. */
    public boolean isNull(@Nullable V value) {
        return value == null || codec.isNull(value);
    }

    /** The failure for null in an index key whose absence reads as a default. */
    public MappingException nullOverDefault() {
        return failure(
                "a value",
                "null",
                "an index key cannot store null, and its absence would read back as the default; give it a value, or remove its @Default or initialiser");
    }

    /** Reads the value; {@code NULL} gives null, or an empty set or optional. */
    public @Nullable V read(ValueReader in) {
        return codec.readNullable(in);
    }

    /** Reads the value, and refuses {@code NULL}. */
    public V readRequired(ValueReader in) {
        if (in.skipNull()) {
            throw new MappingException(expected(), "NULL");
        }
        return codec.read(in);
    }

    /** What was read, which must not have been absent. */
    public V required(@Nullable V value) {
        if (value == null) {
            throw failure(
                    expected(),
                    "no attribute",
                    "the field is a key or @Required, so store it in the item, or remove @Required");
        }
        return value;
    }

    /**
     * Refuses a key member that the item's constructor or setter changed, as by trimming it or lowering its case.
     *
     * @param primary false for a member that is, or is part of, the partition key of an index
     */
    public void requireKept(@Nullable V read, @Nullable V kept, boolean primary) {
        if (read != null && !read.equals(kept) && !AttributeValues.MODEL.equal(stored(kept), codec.toValue(read))) {
            throw failure(
                    "a key that the item keeps as it was read",
                    FormatException.quote(read.toString()) + ", which became "
                            + FormatException.quote(String.valueOf(kept)),
                    (primary ? KeyCodec.SECOND_ROW : KeyCodec.MOVED_ROW)
                            + ", so its constructor or setter must not change a stored key");
        }
    }

    /** The stored form of a key attribute. */
    public AttributeValue key(@Nullable V value) {
        try {
            if (value == null) {
                throw new MappingException("a value", "null");
            }
            return codec.toValue(value);
        } catch (MappingException e) {
            throw Mismatches.within(e, name.text());
        }
    }

    /** The stored form of a value, which is {@code NULL} for none. */
    public AttributeValue stored(@Nullable V value) {
        try {
            return value == null || codec.isUnknown(value) ? SdkValues.NULL : codec.toValue(value);
        } catch (MappingException e) {
            throw Mismatches.within(e, name.text());
        }
    }

    /** The stored text of a member that is nested in the value, or null when there is none. */
    public @Nullable String textAt(@Nullable V value, String... fields) {
        AttributeValue found = stored(value);
        for (String field : fields) {
            found = found.m().getOrDefault(field, SdkValues.NULL);
        }
        return found.s() != null ? found.s() : found.n();
    }

    /** The same for a member that the table's key needs. */
    public String requiredTextAt(@Nullable V value, String... fields) {
        String text = textAt(value, fields);
        if (text == null) {
            throw Mismatches.of(name.text() + "." + String.join(".", fields), "a value", "null", "");
        }
        return text;
    }

    private String expected() {
        return Objects.toString(codec.storedType(), "a value");
    }

    private MappingException failure(String expected, String got, String advice) {
        return Mismatches.of(name.text(), expected, got, advice);
    }
}
