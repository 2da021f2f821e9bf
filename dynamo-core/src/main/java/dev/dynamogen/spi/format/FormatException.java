package dev.dynamogen.spi.format;

import org.jspecify.annotations.Nullable;

/** A value has no text in a format, or text stands for no value. Users see it as a mapping failure or a build error. */
public final class FormatException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int QUOTED_CHARACTERS = 80;

    public final String expected;
    public final String got;
    public final String advice;

    FormatException(String expected, String got) {
        this(expected, got, "", null);
    }

    public FormatException(String expected, String got, String advice, @Nullable Throwable cause) {
        super("Expected " + expected + ", got " + got + (advice.isEmpty() ? "" : "; " + advice), cause);
        this.expected = expected;
        this.got = got;
        this.advice = advice;
    }

    static FormatException unreadable(String expected, CharSequence text, @Nullable Throwable cause) {
        return new FormatException(expected, quote(text), "", cause);
    }

    public static String quote(CharSequence text) {
        return '"' + shorten(text) + '"';
    }

    public static String shorten(CharSequence text) {
        return shorten(text, QUOTED_CHARACTERS);
    }

    public static String shorten(CharSequence text, int length) {
        return text.length() <= length ? text.toString() : text.subSequence(0, length) + "...";
    }
}
