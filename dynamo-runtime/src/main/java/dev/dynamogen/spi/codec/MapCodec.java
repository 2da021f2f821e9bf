package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A map stored as {@code M}, whose keys are stored as text. It is read into a new mutable map in stored order. */
public final class MapCodec<K, V> extends ValueCodec<Map<K, V>> {
    private final ValueCodec<K> keys;
    private final ValueCodec<V> values;

    public MapCodec(ValueCodec<K> keys, ValueCodec<V> values) {
        super(StoredType.M);
        this.keys = keys;
        this.values = values;
    }

    @Override
    public void write(Map<K, V> map, ValueWriter out) {
        out.begin(StoredType.M);
        Set<String> names = keys.isExact() ? null : new HashSet<>();
        for (Map.Entry<K, V> entry : map.entrySet()) {
            if (entry.getKey() == null) {
                throw new MappingException("a map key", "null");
            }
            String name = keys.format(entry.getKey());
            if (names != null && !names.add(name)) {
                throw new MappingException("map keys that differ when stored", FormatException.quote(name) + " twice");
            }
            values.writeEntry(name, entry.getValue(), out);
        }
        out.end(StoredType.M);
    }

    @Override
    public Map<K, V> read(ValueReader in) {
        ValueReader content = in.expect(StoredType.M).enter();
        Map<K, V> map = new LinkedHashMap<>();
        for (String name = content.advanceName(); name != null; name = content.advanceName()) {
            try {
                int size = map.size();
                map.put(keys.parse(name), values.readNullable(content));
                if (map.size() == size) {
                    throw new MappingException("map keys that differ when read", "two spellings of one");
                }
            } catch (MappingException e) {
                throw Mismatches.within(e, name);
            }
        }
        return map;
    }

    @Override
    public Map<K, V> empty() {
        return new LinkedHashMap<>();
    }

    @Override
    public boolean isEmpty(Map<K, V> map) {
        return map.isEmpty();
    }

    @Override
    public Map<K, V> asStored(Map<K, V> map) {
        Map<K, V> cut = empty();
        boolean changed = false;
        for (Map.Entry<K, V> entry : map.entrySet()) {
            K key = keys.asStored(entry.getKey());
            V value = values.asStoredOrNull(entry.getValue());
            changed |= key != entry.getKey() || value != entry.getValue();
            cut.put(key, value);
        }
        return changed ? cut : map;
    }
}
