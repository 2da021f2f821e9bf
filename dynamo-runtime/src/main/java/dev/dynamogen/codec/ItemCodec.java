package dev.dynamogen.codec;

import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.codec.MapReader;
import dev.dynamogen.spi.codec.MapWriter;
import dev.dynamogen.spi.codec.Mismatches;
import dev.dynamogen.spi.codec.RawItemCodec;
import dev.dynamogen.spi.codec.ValueCodec;
import dev.dynamogen.spi.codec.ValueReader;
import dev.dynamogen.spi.codec.ValueWriter;
import java.util.Map;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * How a mapped type is stored: as an item, or as an {@code M} when it is nested. The plugin generates one for each type.
 *
 * @param <T> the mapped type
 */
public abstract class ItemCodec<T> extends ValueCodec<T> {
    private final int room;

    /** Applications get one from a generated codec class, as its {@code INSTANCE}. */
    protected ItemCodec(int room) {
        super(StoredType.M);
        this.room = room;
    }

    /** The codec of items that stay maps. */
    public static ItemCodec<Map<String, AttributeValue>> raw() {
        return RawItemCodec.INSTANCE;
    }

    /**
     * The item as the SDK takes it, in an unmodifiable map.
     *
     * @throws MappingException when DynamoDB would refuse the item, or it would not read back
     */
    public final Map<String, AttributeValue> encode(T item) {
        MapWriter out = new MapWriter(room);
        writeItem(item, out);
        Map<String, AttributeValue> stored = out.item();
        if (out.sizeBound > Limits.ITEM_BYTES) {
            long size = ItemSize.of(stored);
            if (size > Limits.ITEM_BYTES) {
                throw new MappingException(
                        "an item of at most " + Limits.ITEM_BYTES + " bytes",
                        size + " bytes",
                        "that is DynamoDB's limit, so split the item or keep its large values elsewhere",
                        null);
            }
        }
        return stored;
    }

    /**
     * The item that the SDK returned.
     *
     * @throws MappingException when an attribute does not fit its field
     */
    public T decode(Map<String, AttributeValue> item) {
        try {
            return readItem(MapReader.inside(item, false));
        } catch (MappingException e) {
            // Again, to learn the path, and because every back end reports the fault that is stored first.
            return readItem(MapReader.inside(item, true));
        }
    }

    /**
     * Writes an item's names and values with nothing around them. It refuses what {@link #encode} refuses, except for an
     * item that is too large.
     *
     * @return no less than the item's size in bytes
     */
    public final long writeItem(T item, ValueWriter out) {
        long before = out.sizeBound;
        writeAttributes(Objects.requireNonNull(item, "item"), out);
        return out.sizeBound - before;
    }

    /** Reads an item from a reader that stands before its first name, up to and including its end. */
    public final T readItem(ValueReader in) {
        String outer = in.attribute;
        in.attribute = null;

        try {
            return readAttributes(in);
        } catch (MappingException e) {
            throw Mismatches.within(e, in.attribute);
        } finally {
            in.attribute = outer;
        }
    }

    @Override
    public final void write(T value, ValueWriter out) {
        out.begin(StoredType.M);
        writeAttributes(value, out);
        out.end(StoredType.M);
    }

    @Override
    public final T read(ValueReader in) {
        return readItem(in.expect(StoredType.M).enter());
    }

    /** Writes each attribute. Generated, unless nothing in the module writes the type. */
    protected void writeAttributes(T item, ValueWriter out) {
        throw notGenerated("writes");
    }

    /** Reads attributes until the reader has no more. Generated, unless nothing in the module reads the type. */
    protected T readAttributes(ValueReader in) {
        throw notGenerated("reads");
    }

    private static UnsupportedOperationException notGenerated(String verb) {
        return new UnsupportedOperationException(
                "This codec was generated with the setting codecs = used, in a module that never " + verb
                        + " its type; set codecs to all in that module's build");
    }
}
