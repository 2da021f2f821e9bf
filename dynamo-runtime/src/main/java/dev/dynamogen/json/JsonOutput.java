package dev.dynamogen.json;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;

/** A growing buffer of JSON in UTF-8. Each value is followed by a comma, and {@link #close} takes back the last. */
public final class JsonOutput {
    private static final int LONG_BYTES = 20;
    private static final int CHUNK_CHARS = 512;

    private byte[] bytes;
    private int size;

    /** An empty buffer with room for this many bytes. */
    public JsonOutput(int capacity) {
        bytes = new byte[capacity];
    }

    /** The number of bytes written. */
    public int size() {
        return size;
    }

    /** Reads what was written, without copying it. */
    public InputStream stream() {
        return new ByteArrayInputStream(bytes, 0, size);
    }

    /** A view of what was written from this index on. */
    public ByteBuffer from(int index) {
        return ByteBuffer.wrap(bytes, index, size - index);
    }

    /** A copy of what was written. */
    public byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    /** Appends an ASCII character. */
    public JsonOutput put(char c) {
        reserve(1);
        bytes[size++] = (byte) c;
        return this;
    }

    /** Appends bytes that are JSON already. */
    public JsonOutput raw(byte[] json) {
        return raw(json, 0, json.length);
    }

    /** Appends a range of bytes that are JSON already. */
    public JsonOutput raw(byte[] json, int from, int to) {
        reserve(to - from);
        System.arraycopy(json, from, bytes, size, to - from);
        size += to - from;
        return this;
    }

    /** Appends another buffer. */
    public JsonOutput raw(JsonOutput json) {
        return raw(json.bytes, 0, json.size);
    }

    /** Appends ASCII that needs no escaping. */
    @SuppressWarnings("deprecation") // For ASCII this method is exact, and it is the only one that just copies.
    public JsonOutput ascii(String text) {
        reserve(text.length());
        text.getBytes(0, text.length(), bytes, size);
        size += text.length();
        return this;
    }

    /** Ends an object or array. */
    public JsonOutput close(char bracket) {
        if (bytes[size - 1] == ',') {
            size--;
        }
        return put(bracket);
    }

    /** Starts a value that is text, up to its opening quote. Single bytes cost less here than a copy. */
    JsonOutput openText(char tag) {
        reserve(6);
        byte[] to = bytes;
        int at = size;
        to[at] = '{';
        to[at + 1] = '"';
        to[at + 2] = (byte) tag;
        to[at + 3] = '"';
        to[at + 4] = ':';
        to[at + 5] = '"';
        size = at + 6;
        return this;
    }

    /** Ends such a value. */
    void closeText() {
        reserve(3);
        byte[] to = bytes;
        int at = size;
        to[at] = '"';
        to[at + 1] = '}';
        to[at + 2] = ',';
        size = at + 3;
    }

    /** Appends any string, with its quotes. */
    public JsonOutput string(String text) {
        return put('"').escaped(text).put('"');
    }

    /** Appends bytes as a string in base 64. */
    public JsonOutput binary(byte[] value) {
        return put('"').raw(Base64.getEncoder().encode(value)).put('"');
    }

    /** Appends the inside of a string. */
    JsonOutput escaped(String text) {
        int length = text.length();
        reserve(length);
        if (length > CHUNK_CHARS) {
            return escapedFrom(text, 0);
        }
        byte[] to = bytes;
        int at = size;
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            if (!Escaper.isPlain(c)) {
                size = at + i;
                return escapedFrom(text, i);
            }
            to[at + i] = (byte) c;
        }
        size = at + length;
        return this;
    }

    private JsonOutput escapedFrom(String text, int start) {
        char[] chunk = new char[Math.min(text.length() - start, CHUNK_CHARS)];
        for (int from = start; from < text.length(); from += chunk.length) {
            int count = Math.min(chunk.length, text.length() - from);
            text.getChars(from, from + count, chunk, 0);
            reserve(count * Escaper.UNIT_BYTES);
            size = Escaper.encode(chunk, count, bytes, size);
        }
        return this;
    }

    JsonOutput digits(long value) {
        if (value < 0) {
            return ascii(Long.toString(value));
        }
        reserve(LONG_BYTES);
        int count = 1;
        for (long bound = 10; count < LONG_BYTES - 1 && value >= bound; bound *= 10) {
            count++;
        }
        long rest = value;
        for (int at = size + count - 1; at >= size; at--, rest /= 10) {
            bytes[at] = (byte) ('0' + rest % 10);
        }
        size += count;
        return this;
    }

    /** Gives up the room that was not used, if that is most of it. */
    void trim() {
        if (size < bytes.length / 2) {
            bytes = toBytes();
        }
    }

    private void reserve(int more) {
        if (more > bytes.length - size) {
            grow(more);
        }
    }

    /** A large value gets some room after it, so that what follows does not double the buffer. */
    private void grow(int more) {
        bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more + more / 8), bytes.length * 2));
    }
}
