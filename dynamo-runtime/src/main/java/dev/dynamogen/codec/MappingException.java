package dev.dynamogen.codec;

import dev.dynamogen.schema.Limits;
import dev.dynamogen.schema.StoredType;
import org.jspecify.annotations.Nullable;

/** A value has no stored form, or a stored value does not fit its member. */
public final class MappingException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int QUOTED_CHARACTERS = 80;

    private final String expected;
    private final String got;
    private final String advice;
    // Grows as the exception leaves each enclosing value, so that success pays nothing for paths.
    private String path = "";

    /** A mismatch between what was expected and what was found. */
    public MappingException(String expected, String got) {
        this(expected, got, "", null);
    }

    /** A mismatch, with advice on what to change (or the empty string) and its cause. */
    public MappingException(String expected, String got, String advice, @Nullable Throwable cause) {
        super(null, cause);
        this.expected = expected;
        this.got = got;
        this.advice = advice;
    }

    static MappingException wrongType(StoredType expected, StoredType got) {
        boolean numberAsText = expected == StoredType.N && got == StoredType.S;
        String advice = numberAsText ? "a number that is stored as a string needs @AsString" : "";
        return new MappingException(expected.name(), got.name(), advice, null);
    }

    static MappingException unreadable(String expected, CharSequence text, @Nullable Throwable cause) {
        return new MappingException(expected, quote(text), "", cause);
    }

    static MappingException tooDeep() {
        return new MappingException(
                "at most " + Limits.NESTING + " levels of nesting",
                "more",
                "a value that contains itself cannot be stored",
                null);
    }

    static String quote(CharSequence text) {
        return '"' + shorten(text) + '"';
    }

    static String shorten(CharSequence text) {
        return shorten(text, QUOTED_CHARACTERS);
    }

    static String shorten(CharSequence text, int length) {
        return text.length() <= length ? text.toString() : text.subSequence(0, length) + "...";
    }

    /** The full path of the attribute, such as {@code lines[2].price}; empty when the fault is the whole item's. */
    public String attribute() {
        return path.startsWith(".") ? path.substring(1) : path;
    }

    /** What was needed: a stored type such as {@code N}, or a description. */
    public String expected() {
        return expected;
    }

    /** What was found. */
    public String got() {
        return got;
    }

    /** Puts the name of the enclosing attribute, if there is one, in front of the path, and returns this exception. */
    public MappingException within(@Nullable String name) {
        if (name != null) {
            path = '.' + name + path;
        }
        return this;
    }

    MappingException at(int index) {
        path = "[" + index + "]" + path;
        return this;
    }

    @Override
    public String getMessage() {
        return (path.isEmpty() ? "Expected " : "Attribute " + attribute() + ": expected ") + expected + ", got " + got
                + (advice.isEmpty() ? "" : "; " + advice);
    }
}
