package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.schema.StoredType;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Takes stored values, strictly forward. This class checks what every back end must refuse; a back end supplies the
 * {@code put}, {@code open} and {@code close} methods. In an item or a map, each value follows its name. A writer serves
 * one thread, and is of no use after it has thrown.
 */
public abstract class ValueWriter {
    static final int BYTES_PER_CHAR = 3;
    private static final int NUMBER_BYTES = 22;
    private static final int CONTAINER_BYTES = 3;
    static final int ELEMENT_BYTES = 1;

    /** No less than the size that DynamoDB counts for all that was written. */
    public long sizeBound;

    private int depth;
    private long sizeAtLastOpen;

    /** For back ends. */
    protected ValueWriter() {}

    /** Starts an attribute whose name is a constant. */
    public final ValueWriter name(AttributeName name) {
        sizeBound += name.sizeBound;
        putName(name);
        return this;
    }

    /** Starts an attribute or a map entry whose name is data. */
    public final ValueWriter name(String name) {
        if (name.isEmpty()) {
            throw new MappingException("a name of at least one character", "an empty one");
        }
        count(name);
        putName(name);
        return this;
    }

    /** Writes an {@code S}. */
    public final void writeString(String value) {
        count(value);
        putText(StoredType.S, value);
    }

    /** Writes an {@code N} from text that is known to be a number within DynamoDB's limits. */
    public final void writeNumber(String value) {
        sizeBound += NUMBER_BYTES + ELEMENT_BYTES;
        putText(StoredType.N, value);
    }

    /** Writes an {@code N}. */
    public final void writeLong(long value) {
        sizeBound += NUMBER_BYTES + ELEMENT_BYTES;
        putLong(value);
    }

    /** Writes a {@code BOOL}, {@code NULL} or {@code BS} that needs no check. */
    final void writeValue(AttributeValue value) {
        sizeBound += ItemSize.of(value) + ELEMENT_BYTES;
        putValue(value);
    }

    final void writeBytes(byte[] value, boolean immutable) {
        sizeBound += value.length + (long) ELEMENT_BYTES;
        putBytes(value, immutable);
    }

    final void writeTextSet(StoredType type, List<String> members) {
        for (String member : members) {
            count(member);
        }
        sizeBound += CONTAINER_BYTES;
        putTextSet(type, members);
    }

    /** Starts an {@code L} or an {@code M}. */
    public final void begin(StoredType container) {
        if (++depth > Limits.NESTING) {
            throw Mismatches.tooDeep();
        }
        sizeBound += CONTAINER_BYTES + ELEMENT_BYTES;
        sizeAtLastOpen = sizeBound;
        open(container);
    }

    /** Ends the innermost one. */
    public final void end(StoredType container) {
        // Content is a level of its own, so a container at the last level must be empty.
        if (depth-- == Limits.NESTING && sizeBound != sizeAtLastOpen) {
            throw Mismatches.tooDeep();
        }
        close(container);
    }

    private void count(String text) {
        sizeBound += (long) Unicode.checked(text).length() * BYTES_PER_CHAR + ELEMENT_BYTES;
    }

    /** Takes a constant name. */
    protected abstract void putName(AttributeName name);

    /** Takes any other name. */
    protected abstract void putName(String name);

    /** Takes an {@code S}, which has no lone surrogate, or an {@code N}. */
    protected abstract void putText(StoredType type, String value);

    /** Takes a whole {@code N}. */
    protected abstract void putLong(long value);

    /** Takes a value of a type that has no method of its own. */
    protected abstract void putValue(AttributeValue value);

    /** Takes a {@code B}. The array must not be changed, and may be kept only if it is {@code immutable}. */
    protected abstract void putBytes(byte[] value, boolean immutable);

    /** Takes an {@code SS} or {@code NS} of at least one member. */
    protected abstract void putTextSet(StoredType type, List<String> members);

    /** Starts an {@code L} or an {@code M}. */
    protected abstract void open(StoredType container);

    /** Ends the innermost one. */
    protected abstract void close(StoredType container);
}
