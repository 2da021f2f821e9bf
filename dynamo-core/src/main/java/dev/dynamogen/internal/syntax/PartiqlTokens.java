package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.syntax.Token.Kind;
import java.util.function.UnaryOperator;

/** The forms of PartiQL's tokens. */
public final class PartiqlTokens {
    /** A number with no sign. */
    public static final String NUMBER = "(?:[0-9]++\\.?[0-9]*+|\\.[0-9]++)(?:[eE][+-]?[0-9]++)?";

    /** A comment with both its marks. */
    public static final String BLOCK_COMMENT = "/\\*(?:[^*]|\\*(?!/))*+\\*/";

    private static final String JAVA_NAME =
            "\\p{javaJavaIdentifierStart}[\\p{javaJavaIdentifierPart}&&[^\\p{javaIdentifierIgnorable}]]*+";

    private PartiqlTokens() {}

    /** The forms that all of a {@code .dynamo} file has: Unicode's blanks, Java's names and {@code {parameter}}. */
    public static Lexer.Builder declared() {
        return new Lexer.Builder()
                .skip("[\t\f\uFEFF\\p{Z}]++")
                .add(Kind.WORD, JAVA_NAME)
                .add(Kind.PARAMETER, "\\{[ \t]*+" + JAVA_NAME + "[ \t]*+\\}", text -> text.replaceAll("[{ \t}]", ""));
    }

    /** The lexer that has these forms of words, and makes the content of quotes with the function. It drops comments. */
    public static Lexer with(Lexer.Builder words, UnaryOperator<String> content) {
        return words.skip("[ \t\r\n]++|--[^\r\n]*+|" + BLOCK_COMMENT)
                .add(Kind.ERROR, "/\\*.*", text -> "the comment is never closed")
                .add(Kind.NUMBER, NUMBER)
                .quoted(Kind.STRING, "'", "", content)
                .quoted(Kind.QUOTED_NAME, "\"", "", content)
                .add(Kind.SYMBOL, "<[<>=]?|>[>=]?|!=|\\|\\||[=()\\[\\]{},.+*/%:;?-]")
                .build();
    }
}
