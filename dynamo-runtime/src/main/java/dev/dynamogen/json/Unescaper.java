package dev.dynamogen.json;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;

/** Decodes JSON strings that are more than plain ASCII. A fault in one is an {@link IllegalArgumentException}. */
final class Unescaper {
    private static final char REPLACEMENT = 0xFFFD;

    private final byte[] json;
    private final Words words;

    /** The string so far in UTF-8; it is kept for the next one. */
    private byte[] utf8 = new byte[64];

    private int size;
    private int position;

    Unescaper(byte[] json, Words words) {
        this.json = json;
        this.words = words;
    }

    /** The index after the closing quote of the latest string. */
    int position() {
        return position;
    }

    /** The string whose opening quote is just before this index. */
    String decode(int start) {
        size = 0;
        position = start;
        while (true) {
            int from = position;
            int end = words.plainEnd(from);
            position = end;
            byte next = take();
            if (next == '"' && from == start) {
                return strictly(json, start, end - start);
            }
            append(from, end);
            if (next == '"') {
                return strictly(utf8, 0, size);
            } else if (next != '\\') {
                throw bad();
            }
            escape(take());
        }
    }

    private void escape(byte letter) {
        int unit = switch (letter) {
            case '"', '\\', '/' -> letter;
            case 'b' -> '\b';
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'u' -> unit();
            default -> throw bad();
        };
        if (unit < 0x80) {
            utf8[size++] = (byte) unit;
            return;
        }
        int codePoint = Character.isSurrogate((char) unit) ? pair((char) unit) : unit;
        int more = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        utf8[size++] = (byte) ((0xFF80 >> more) | (codePoint >> (6 * more)));
        while (--more >= 0) {
            utf8[size++] = (byte) (0x80 | ((codePoint >> (6 * more)) & 0x3F));
        }
    }

    private int pair(char high) {
        if (take() != '\\' || take() != 'u') {
            throw bad();
        }
        char low = unit();
        if (!Character.isSurrogatePair(high, low)) {
            throw bad();
        }
        return Character.toCodePoint(high, low);
    }

    private char unit() {
        int unit = 0;
        for (int i = 0; i < 4; i++) {
            unit = (unit << 4) | HexFormat.fromHexDigit(take() & 0xFF);
        }
        return (char) unit;
    }

    private byte take() {
        if (position >= json.length) {
            throw bad();
        }
        return json[position++];
    }

    /** Also makes room for the escape that may follow. */
    private void append(int from, int to) {
        int needed = size + to - from + Integer.BYTES;
        if (needed > utf8.length) {
            utf8 = Arrays.copyOf(utf8, Math.max(needed, Math.min(utf8.length * 8, needed + json.length - to)));
        }
        System.arraycopy(json, from, utf8, size, to - from);
        size += to - from;
    }

    private static String strictly(byte[] bytes, int start, int length) {
        String text = new String(bytes, start, length, StandardCharsets.UTF_8);
        if (text.indexOf(REPLACEMENT) < 0) {
            return text;
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes, start, length))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException("Not UTF-8", e);
        }
    }

    private IllegalArgumentException bad() {
        return new IllegalArgumentException("Not a JSON string at byte " + position);
    }
}
