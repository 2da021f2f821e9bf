package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.schema.StoredType;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The back end that reads the SDK's values. Its cost is mostly allocation, so it looks known names up rather than
 * iterating, and each depth has one reader that is used again.
 */
public final class MapReader extends ValueReader {

    private final int depth;
    private final boolean inStoredOrder;
    private @Nullable MapReader inner;

    private Map<String, AttributeValue> map = Map.of();

    private @Nullable Iterator<Map.Entry<String, AttributeValue>> entries;
    private List<AttributeValue> elements = List.of();

    private int next;
    /** The attributes of a map that are yet to be found, or the size of a list. */
    private int remaining;

    private AttributeValue value = SdkValues.NULL;

    private MapReader(int depth, boolean inStoredOrder) {
        this.depth = depth;
        this.inStoredOrder = inStoredOrder;
    }

    /** A reader of an item's attributes, in the order of the map, or else in whichever is quickest and with no paths in its failures. */
    public static ValueReader inside(Map<String, AttributeValue> item, boolean inStoredOrder) {
        return new MapReader(0, inStoredOrder).over(item);
    }

    static ValueReader at(AttributeValue value) {
        MapReader reader = new MapReader(0, true);
        reader.moveTo(value);
        return reader;
    }

    private MapReader over(Map<String, AttributeValue> content) {
        map = content;

        next = 0;
        remaining = content.size();
        return this;
    }

    static StoredType typeOf(AttributeValue value) {
        StoredType type = AttributeValues.typeOrNull(value);
        if (type == null) {
            throw new MappingException(
                    "an AttributeValue of exactly one type", value.type() == null ? "several" : "none");
        }
        return type;
    }

    @Override
    public int next(AttributeNames names) {
        if (inStoredOrder || names.keepsOthers) {
            return super.next(names);
        }
        String[] wanted = names.names;
        for (int position = next; remaining > 0 && position < wanted.length; position++) {
            AttributeValue found = map.get(wanted[position]);
            if (found != null) {
                next = position + 1;
                remaining--;
                value = found;
                return position;
            }
        }
        return END;
    }

    @Override
    protected @Nullable String advanceName() {
        if (next++ == 0 || entries == null) {
            entries = map.entrySet().iterator();
        }
        if (!entries.hasNext()) {
            return null;
        }
        Map.Entry<String, AttributeValue> entry = entries.next();
        moveTo(entry.getValue());
        return entry.getKey();
    }

    @Override
    public boolean nextElement() {
        if (next == remaining) {
            return false;
        }
        moveTo(elements.get(next++));
        return true;
    }

    private void moveTo(@Nullable AttributeValue stored) {
        value = stored == null ? SdkValues.NULL : stored;
    }

    @Override
    public StoredType type() {
        return typeOf(value);
    }

    @Override
    public String readText() {
        String text = value.s();
        return text != null ? text : value.n();
    }

    @Override
    public List<String> readTexts() {
        return type() == StoredType.SS ? value.ss() : value.ns();
    }

    @Override
    public boolean readBoolean() {
        return value.bool();
    }

    @Override
    public byte[] readBytes(boolean immutable) {
        return immutable ? value.b().asByteArrayUnsafe() : value.b().asByteArray();
    }

    @Override
    public AttributeValue readValue() {
        return value;
    }

    @Override
    public void skip() {}

    @Override
    public ValueReader enter() {
        if (depth >= Limits.NESTING) {
            throw Mismatches.tooDeep();
        }
        if (inner == null) {
            inner = new MapReader(depth + 1, inStoredOrder);
        }
        if (type() == StoredType.M) {
            return inner.over(value.m());
        }
        inner.elements = value.l();
        inner.next = 0;
        inner.remaining = inner.elements.size();
        return inner;
    }

    @Override
    public @Nullable String peekString(String name) {
        AttributeValue found = map.get(name);
        return found == null ? null : found.s();
    }
}
