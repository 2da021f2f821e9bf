package dev.dynamogen.codec;

/** Keeps out strings that have no UTF-8 form, and so would not read back. */
final class Unicode {
    private Unicode() {}

    static String checked(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= Character.MIN_SURROGATE) {
                checkFrom(text, i);
                break;
            }
        }
        return text;
    }

    private static void checkFrom(String text, int start) {
        for (int i = start; i < text.length(); ) {
            int codePoint = text.codePointAt(i);
            if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
                throw new MappingException("Unicode text", "half of a surrogate pair at index " + i);
            }
            i += Character.charCount(codePoint);
        }
    }
}
