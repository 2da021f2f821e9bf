package dev.dynamogen.internal.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class LexerTest {
    private static final Lexer PLAIN = PartiqlTokens.with(new Lexer.Builder(), UnaryOperator.identity());

    private static List<String> lex(String text, Lexer lexer) {
        return lexer.tokens(text).stream()
                .filter(token -> token.kind() != Token.Kind.END)
                .map(token -> token.kind() + " " + token.text())
                .toList();
    }

    @Test
    void readsPartiql() {
        assertThat(lex("<<>> -.5e1 17E+8 1. -- gone\n/* too */ {'a':?}", PLAIN))
                .containsExactly(
                        "SYMBOL <<",
                        "SYMBOL >>",
                        "SYMBOL -",
                        "NUMBER .5e1",
                        "NUMBER 17E+8",
                        "NUMBER 1.",
                        "SYMBOL {",
                        "STRING a",
                        "SYMBOL :",
                        "SYMBOL ?",
                        "SYMBOL }");
    }

    @Test
    void lineEndsInsideDeclaredTextDoNotDependOnTheCheckout() {
        assertThat(lex("'a\r\nb'", PartiqlParser.LEXER)).containsExactly("STRING a\nb");
        assertThat(lex("'a\r\nb'", PLAIN)).containsExactly("STRING a\r\nb");
    }

    @Test
    void aPartOfATextKeepsItsOffsetsAndItsEnd() {
        assertThat(PLAIN.tokens("xx 'ab' yy", 3, 6))
                .containsExactly(
                        new Token(Token.Kind.ERROR, "the quote ' is never closed", 3, 6),
                        new Token(Token.Kind.END, "", 6, 6));
    }

    @Test
    void longTextNeedsNoStack() {
        String content = "it's ".repeat(200_000);
        assertThat(lex("/*" + content + "*/'" + content.replace("'", "''") + "'", PLAIN))
                .containsExactly("STRING " + content);
    }

    @Test
    void aPartThatEndsBeforeItBeginsIsEmpty() {
        assertThat(PLAIN.tokens("'ab'", 3, 1)).containsExactly(new Token(Token.Kind.END, "", 1, 1));
    }
}
