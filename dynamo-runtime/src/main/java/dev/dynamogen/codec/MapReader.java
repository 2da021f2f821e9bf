package dev.dynamogen.codec;

import dev.dynamogen.schema.Limits;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The back end that reads the SDK's values. Each list, set or map gets a reader of its own. */
final class MapReader extends ValueReader {
    private final Map<String, AttributeValue> map;
    private final Iterator<?> content;
    private final int depth;
    private AttributeValue value = MapWriter.NULL;

    private MapReader(Map<String, AttributeValue> map, Iterator<?> content, int depth) {
        this.map = map;
        this.content = content;
        this.depth = depth;
    }

    static ValueReader inside(Map<String, AttributeValue> item) {
        return new MapReader(item, item.entrySet().iterator(), 0);
    }

    static ValueReader at(AttributeValue value) {
        MapReader reader = new MapReader(Map.of(), Collections.emptyIterator(), 0);
        reader.value = value;
        return reader;
    }

    static StoredType typeOf(AttributeValue value) {
        AttributeValue.Type type = value.type();
        if (type == AttributeValue.Type.S) {
            return StoredType.S;
        }
        return type == AttributeValue.Type.N ? StoredType.N : otherType(type);
    }

    private static StoredType otherType(AttributeValue.@Nullable Type type) {
        if (type == null || type == AttributeValue.Type.UNKNOWN_TO_SDK_VERSION) {
            throw new MappingException("an AttributeValue of exactly one type", type == null ? "several" : "none");
        }
        return switch (type) {
            case B -> StoredType.B;
            case BOOL -> StoredType.BOOL;
            case L -> StoredType.L;
            case M -> StoredType.M;
            case SS -> StoredType.SS;
            case NS -> StoredType.NS;
            case BS -> StoredType.BS;
            default -> StoredType.NULL;
        };
    }

    @Override
    protected @Nullable String advanceName() {
        if (!content.hasNext()) {
            return null;
        }
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) content.next();
        moveTo(entry.getValue());
        return (String) entry.getKey();
    }

    @Override
    public boolean nextElement() {
        if (!content.hasNext()) {
            return false;
        }
        moveTo(content.next());
        return true;
    }

    private void moveTo(@Nullable Object next) {
        value = next == null ? MapWriter.NULL : (AttributeValue) next;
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
    public boolean readBoolean() {
        return value.bool();
    }

    @Override
    public SdkBytes readBinary() {
        return value.b();
    }

    @Override
    public AttributeValue readValue() {
        return value;
    }

    @Override
    public void skip() {}

    @Override
    public ValueReader enter() {
        StoredType type = type();
        if (depth >= Limits.NESTING && !type.isSet()) {
            throw MappingException.tooDeep();
        }
        if (type == StoredType.M) {
            return new MapReader(value.m(), value.m().entrySet().iterator(), depth + 1);
        }
        return new MapReader(Map.of(), (type == StoredType.L ? value.l() : members(type)).iterator(), depth + 1);
    }

    private List<AttributeValue> members(StoredType type) {
        List<?> members = type == StoredType.SS ? value.ss() : type == StoredType.NS ? value.ns() : value.bs();
        List<AttributeValue> values = new ArrayList<>(members.size());
        for (int i = 0; i < members.size(); i++) {
            Object member = members.get(i);
            values.add(
                    type == StoredType.SS
                            ? AttributeValue.createS((String) member)
                            : type == StoredType.NS
                                    ? AttributeValue.createN((String) member)
                                    : AttributeValue.createB((SdkBytes) member));
        }
        return values;
    }

    @Override
    public @Nullable String peekString(String name) {
        AttributeValue found = map.get(name);
        return found == null ? null : found.s();
    }
}
