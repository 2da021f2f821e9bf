package dev.dynamogen.spi.codec;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * An unmodifiable map over alternating names and values. The SDK copies every map that it is given, with {@link
 * #forEach}, so the names are hashed only for other uses.
 */
final class PairMap extends AbstractMap<String, AttributeValue> {
    private static final int SEARCHED_LINEARLY = 32;

    /** No less than the size of the item that this is. */
    final long sizeBound;

    private final Object[] pairs;
    private final int from;
    private final int to;
    private volatile @Nullable Map<String, AttributeValue> hashed;

    PairMap(Object[] pairs, int from, int to, long sizeBound) {
        this.sizeBound = sizeBound;
        this.pairs = pairs;
        this.from = from;
        this.to = to;
    }

    @Override
    public int size() {
        return (to - from) / 2;
    }

    @Override
    public @Nullable AttributeValue get(@Nullable Object name) {
        if (size() > SEARCHED_LINEARLY) {
            return hashed().get(name);
        }
        for (int i = from; i < to; i += 2) {
            if (pairs[i].equals(name)) {
                return (AttributeValue) pairs[i + 1];
            }
        }
        return null;
    }

    @Override
    public boolean containsKey(@Nullable Object name) {
        return get(name) != null;
    }

    @Override
    public void forEach(BiConsumer<? super String, ? super AttributeValue> action) {
        for (int i = from; i < to; i += 2) {
            action.accept((String) pairs[i], (AttributeValue) pairs[i + 1]);
        }
    }

    @Override
    public Set<Entry<String, AttributeValue>> entrySet() {
        return hashed().entrySet();
    }

    private Map<String, AttributeValue> hashed() {
        Map<String, AttributeValue> known = hashed;
        if (known == null) {
            Map<String, AttributeValue> copy = new LinkedHashMap<>(2 * size());
            forEach(copy::put);
            known = Collections.unmodifiableMap(copy);
            hashed = known;
        }
        return known;
    }
}
