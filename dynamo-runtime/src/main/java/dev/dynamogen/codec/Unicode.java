package dev.dynamogen.codec;

/** Keeps out strings that have no UTF-8 form, and so would not read back. */
final class Unicode {
    private Unicode() {}

    static String checked(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i)) && !isPaired(text, i)) {
                throw new MappingException("Unicode text", "half of a surrogate pair at index " + i);
            }
        }
        return text;
    }

    private static boolean isPaired(String text, int at) {
        return Character.isHighSurrogate(text.charAt(at))
                ? at + 1 < text.length() && Character.isLowSurrogate(text.charAt(at + 1))
                : at > 0 && Character.isHighSurrogate(text.charAt(at - 1));
    }
}
