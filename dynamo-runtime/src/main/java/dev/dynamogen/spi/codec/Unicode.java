package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;

/** Keeps out strings that have no UTF-8 form, and so would not read back. */
final class Unicode {
    private Unicode() {}

    static String checked(String text) {
        boolean afterHigh = false;
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (afterHigh || unit >= Character.MIN_SURROGATE) {
                if (afterHigh != Character.isLowSurrogate(unit)) {
                    throw unpaired(afterHigh ? i - 1 : i);
                }
                afterHigh = Character.isHighSurrogate(unit);
            }
        }
        if (afterHigh) {
            throw unpaired(text.length() - 1);
        }
        return text;
    }

    private static MappingException unpaired(int index) {
        return new MappingException("Unicode text", "half of a surrogate pair at index " + index);
    }
}
