package dev.dynamogen.json;

import org.jspecify.annotations.Nullable;

/**
 * Short attribute names by their bytes, so that reading one makes no string. Entries are immutable, and threads
 * overwrite each other's without harm.
 */
final class NameCache {
    private static final int SLOT_BITS = 11;
    private static final long MIX = 0x9E3779B97F4A7C15L;
    private static final @Nullable Entry[] SLOTS = new Entry[1 << SLOT_BITS];

    private record Entry(long first, long second, long third, String name) {
        boolean is(long a, long b, long c) {
            return first == a && second == b && third == c;
        }
    }

    private NameCache() {}

    /** The name that fills these words, which hold zeros after it. Each has a pair of slots to choose from. */
    static @Nullable String find(long a, long b, long c) {
        int slot = slot(a, b, c);
        Entry entry = SLOTS[slot];
        if (entry != null && entry.is(a, b, c)) {
            return entry.name;
        }
        entry = SLOTS[slot ^ 1];
        return entry != null && entry.is(a, b, c) ? entry.name : null;
    }

    static String add(long a, long b, long c, String name) {
        int slot = slot(a, b, c);
        SLOTS[slot ^ 1] = SLOTS[slot] == null ? SLOTS[slot ^ 1] : SLOTS[slot];
        Entry entry = new Entry(a, b, c, name.intern()); // Then it is the very string that a codec compares it with.
        SLOTS[slot] = entry;
        return entry.name;
    }

    private static int slot(long a, long b, long c) {
        return (int) (((a + Long.rotateLeft(b, 21) + Long.rotateLeft(c, 42)) * MIX) >>> (Long.SIZE - SLOT_BITS));
    }
}
