package dev.dynamogen.partiql;

/** A statement that was made at run time is wrong. No request was sent. */
public final class InvalidStatementException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    InvalidStatementException(String text, int offset, String why) {
        super("Invalid PartiQL at " + place(text, offset) + ": " + why);
    }

    private static String place(String text, int offset) {
        String before = text.substring(0, offset);
        return "line " + (before.chars().filter(c -> c == '\n').count() + 1) + ", column "
                + (offset - before.lastIndexOf('\n'));
    }
}
