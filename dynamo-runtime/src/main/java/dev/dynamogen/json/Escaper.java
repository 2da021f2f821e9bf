package dev.dynamogen.json;

import java.util.Arrays;

/** Encodes the inside of a JSON string in UTF-8, with the same escapes as the SDK, so that both send as many bytes. */
final class Escaper {
    /** The length of the longest form of a {@code char}. */
    static final int UNIT_BYTES = 6;

    private static final boolean[] PLAIN = new boolean[0x80];

    static {
        Arrays.fill(PLAIN, ' ', PLAIN.length, true);
        PLAIN['"'] = false;
        PLAIN['\\'] = false;
    }

    private Escaper() {}

    /** Whether the character stands for itself as one byte. */
    static boolean isPlain(char c) {
        return c < 0x80 && PLAIN[c];
    }

    /** Writes characters, for which there must be room, and returns the index after them. */
    static int encode(char[] chars, int count, byte[] to, int index) {
        int at = index;
        int i = 0;
        while (i < count) {
            // Plain runs have a loop of their own, which the JIT compiler makes twice as fast.
            int shift = at - i;
            for (; i < count && isPlain(chars[i]); i++) {
                to[i + shift] = (byte) chars[i];
            }
            at = i + shift;
            for (; i < count && !isPlain(chars[i]); i++) {
                char c = chars[i];
                if (c < 0x80 || Character.isSurrogate(c)) {
                    at = escape(c, to, at);
                } else if (c < 0x800) {
                    to[at] = (byte) (0xC0 | (c >> 6));
                    to[at + 1] = (byte) (0x80 | (c & 0x3F));
                    at += 2;
                } else {
                    to[at] = (byte) (0xE0 | (c >> 12));
                    to[at + 1] = (byte) (0x80 | ((c >> 6) & 0x3F));
                    to[at + 2] = (byte) (0x80 | (c & 0x3F));
                    at += 3;
                }
            }
        }
        return at;
    }

    private static int escape(char c, byte[] to, int at) {
        char letter = switch (c) {
            case '"', '\\' -> c;
            case '\b' -> 'b';
            case '\f' -> 'f';
            case '\n' -> 'n';
            case '\r' -> 'r';
            case '\t' -> 't';
            default -> 'u';
        };
        to[at] = '\\';
        to[at + 1] = (byte) letter;
        if (letter != 'u') {
            return at + 2;
        }
        for (int digit = 0; digit < 4; digit++) {
            to[at + 2 + digit] = (byte) "0123456789ABCDEF".charAt((c >> (12 - 4 * digit)) & 0xF);
        }
        return at + UNIT_BYTES;
    }
}
