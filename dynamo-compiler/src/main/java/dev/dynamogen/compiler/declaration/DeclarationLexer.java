package dev.dynamogen.compiler.declaration;

import dev.dynamogen.internal.syntax.Lexer;
import dev.dynamogen.internal.syntax.PartiqlTokens;
import dev.dynamogen.internal.syntax.Token.Kind;
import java.util.function.UnaryOperator;

/** The forms of the tokens of a {@code .dynamo} file. */
public final class DeclarationLexer {
    /** Comments and line ends are tokens. A text block may end in a quoted name, so the last three quotes of a run close it. */
    public static final Lexer LEXER = PartiqlTokens.declared()
            .add(Kind.NUMBER, PartiqlTokens.NUMBER)
            .add(Kind.NEWLINE, "\r\n?|\n")
            .add(Kind.COMMENT, "//[^\r\n]*+|" + PartiqlTokens.BLOCK_COMMENT)
            .add(Kind.ERROR, "/\\*.*", text -> "the comment is never closed")
            .add(Kind.TEXT_BLOCK, "\"{3}.*?\"{3,}+", text -> text.substring(3, text.length() - 3))
            .add(Kind.ERROR, "\"{3}.*", text -> "the text is never closed with \"\"\"")
            .quoted(Kind.STRING, "'", "\r\n", UnaryOperator.identity())
            .quoted(Kind.QUOTED_NAME, "\"", "\r\n", UnaryOperator.identity())
            .add(Kind.SYMBOL, "<[>=]?|[>=]=?|!=|[()\\[\\]{},.+*:;?-]")
            .build();

    private DeclarationLexer() {}
}
