package dev.dynamogen.json;

import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** A movable window on ASCII bytes, from which numbers and times are parsed without making a string. */
final class AsciiView implements CharSequence {
    private final byte[] bytes;
    private int start;
    private int length;

    AsciiView(byte[] bytes) {
        this.bytes = bytes;
    }

    AsciiView of(int from, int to) {
        start = from;
        length = to - from;
        return this;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return (char) bytes[start + Objects.checkIndex(index, length)];
    }

    @Override
    public CharSequence subSequence(int from, int to) {
        return toString().substring(from, to);
    }

    @Override
    public String toString() {
        return new String(bytes, start, length, StandardCharsets.ISO_8859_1);
    }
}
