package dev.dynamogen.internal.request;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what was worked out for the statements that a program sends again and again. A program may also make any number
 * of different ones, so it starts anew when it is full.
 *
 * @param <K> what tells one statement from another
 * @param <V> what is known of each
 */
public final class Memo<K, V> {
    private static final int MOST = 256;

    private final Map<K, V> known = new ConcurrentHashMap<>();

    public @Nullable V get(K key) {
        return known.get(key);
    }

    public void put(K key, V value) {
        if (known.size() >= MOST) {
            known.clear();
        }
        known.put(key, value);
    }
}
