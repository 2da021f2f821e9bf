package dev.dynamogen.codec;

import dev.dynamogen.schema.StoredType;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** A map stored as {@code M}. */
final class MapCodec<K, V, M extends Map<K, V>> extends ValueCodec<M> {
    private final TextCodec<K> keys;
    private final ValueCodec<V> values;
    private final Supplier<? extends M> factory;

    MapCodec(TextCodec<K> keys, ValueCodec<V> values, Supplier<? extends M> factory) {
        this.keys = keys;
        this.values = values;
        this.factory = factory;
    }

    @Override
    public StoredType storedType() {
        return StoredType.M;
    }

    @Override
    public void write(M map, ValueWriter out) {
        out.beginMap();
        String outer = out.attribute;
        Set<String> names = keys.isExact() ? null : new HashSet<>();
        try {
            for (Map.Entry<K, V> entry : map.entrySet()) {
                out.attribute = null;
                if (entry.getKey() == null) {
                    throw new MappingException("a map key", "null");
                }
                String name = keys.format(entry.getKey());
                if (names != null && !names.add(name)) {
                    throw new MappingException(
                            "map keys that differ when stored", MappingException.quote(name) + " twice");
                }
                values.writeNullable(entry.getValue(), out.name(name));
            }
        } catch (MappingException e) {
            throw e.within(out.attribute);
        } finally {
            out.attribute = outer;
        }
        out.endMap();
    }

    @Override
    public M read(ValueReader in) {
        ValueReader content = in.expect(StoredType.M).enter();
        M map = factory.get();
        for (String name = content.advanceName(); name != null; name = content.advanceName()) {
            try {
                int size = map.size();
                map.put(keys.parse(name), values.readNullable(content));
                if (map.size() == size) {
                    throw new MappingException("map keys that differ when read", "two spellings of one");
                }
            } catch (MappingException e) {
                throw e.within(name);
            }
        }
        return map;
    }

    @Override
    public M empty() {
        return factory.get();
    }

    @Override
    public boolean isEmpty(M map) {
        return map.isEmpty();
    }
}
