package dev.dynamogen.spi.codec;

import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.ExactNumbers;
import dev.dynamogen.spi.format.Floats;
import dev.dynamogen.spi.format.FormatException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Gives stored values, strictly forward. After {@link #nextName} or {@link #nextElement} the reader stands at a value,
 * which exactly one of the {@code read} methods, {@link #skip} or {@link #enter} consumes. The caller checks {@link
 * #type} first, so a back end need not. A reader serves one thread.
 */
public abstract class ValueReader {
    /** What {@link #next} returns after the last attribute. */
    public static final int END = -1;

    /** What {@link #next} returns for an attribute that is not among the given names. */
    public static final int OTHER = -2;

    /** The attribute being read, for the path of a failure. */
    public @Nullable String attribute;

    /** For back ends. */
    protected ValueReader() {}

    /** Moves to the next attribute of an item or map and returns its name, or leaves the map and returns null. */
    public final @Nullable String nextName() {
        attribute = null;
        attribute = advanceName();
        return attribute;
    }

    /** As {@link #nextName}, but returns the attribute's position among the names, {@link #OTHER} or {@link #END}. */
    public int next(AttributeNames names) {
        String name = nextName();
        return name == null ? END : names.positionOf(name);
    }

    /** The name of the attribute that the reader has just moved to. */
    public final String name() {
        return Objects.requireNonNull(attribute);
    }

    /** Consumes the value if it is {@code NULL}, and says whether it was. */
    public final boolean skipNull() {
        if (type() != StoredType.NULL) {
            return false;
        }
        skip();
        return true;
    }

    /** Consumes an {@code S}, or {@code NULL} as null. This and the next four spare plain members their codec. */
    public final @Nullable String readString() {
        return takes(StoredType.S) ? readText() : null;
    }

    /** Consumes an {@code N}, or {@code NULL} as zero. */
    public final int readInt() {
        return (int) readWhole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Consumes an {@code N}, or {@code NULL} as zero. */
    public final long readLong() {
        return readWhole(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private long readWhole(long min, long max) {
        try {
            return takes(StoredType.N) ? ExactNumbers.parseLong(readText(), min, max) : 0;
        } catch (FormatException e) {
            throw Mismatches.of(e);
        }
    }

    /** Consumes an {@code N}, or {@code NULL} as zero. */
    public final double readDouble() {
        try {
            return takes(StoredType.N) ? Floats.parseDouble(readText()) : 0;
        } catch (FormatException e) {
            throw Mismatches.of(e);
        }
    }

    /** Consumes a {@code BOOL}, or {@code NULL} as false. */
    public final boolean readFlag() {
        return takes(StoredType.BOOL) && readBoolean();
    }

    /** Whether the value is of the type; otherwise it must be {@code NULL}, and is consumed. */
    private boolean takes(StoredType expected) {
        StoredType type = type();
        if (type == expected) {
            return true;
        } else if (type != StoredType.NULL) {
            throw Mismatches.wrongType(expected, type);
        }
        skip();
        return false;
    }

    public final ValueReader expect(StoredType expected) {
        StoredType type = type();
        if (type != expected) {
            throw Mismatches.wrongType(expected, type);
        }
        return this;
    }

    /** Does the work of {@link #nextName}. */
    protected abstract @Nullable String advanceName();

    /** Moves to the next element of a list, or leaves it and returns false. */
    public abstract boolean nextElement();

    /** The type of the value, which is not consumed. */
    public abstract StoredType type();

    /** Consumes an {@code S} or an {@code N}. */
    public abstract String readText();

    /** Consumes an {@code SS} or an {@code NS}. */
    public abstract List<String> readTexts();

    /** Consumes a {@code BOOL}. */
    public abstract boolean readBoolean();

    /** Consumes a {@code B} into an array that the caller may keep, and may change unless it is {@code immutable}. */
    public abstract byte[] readBytes(boolean immutable);

    /** Consumes a value of any type. */
    public abstract AttributeValue readValue();

    /** Consumes a value of any type without looking at it. */
    public abstract void skip();

    /**
     * Steps into a map or a list, and returns the reader of its content, which may be this one. The caller reads that
     * to its end before using this one again. A back end bounds the depth.
     */
    public abstract ValueReader enter();

    /**
     * Looks ahead in an item or map of which nothing has been read yet, and consumes nothing.
     *
     * @return the attribute's text, or null when it is absent or not an {@code S}
     */
    public abstract @Nullable String peekString(String name);
}
