package dev.dynamogen.compiler.declaration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.internal.syntax.Token;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeclarationLexerTest {
    private static List<String> lex(String text) {
        return DeclarationLexer.LEXER.tokens(text).stream()
                .filter(token -> token.kind() != Token.Kind.END)
                .map(token -> token.kind() + " " + token.text())
                .toList();
    }

    @Test
    void readsADeclaration() {
        assertThat(lex("\uFEFF// why\r\ngröße >= { min }; \"a\"\"b\" 'it''s' List<Set<X>> {\n"))
                .containsExactly(
                        "COMMENT // why",
                        "NEWLINE \r\n",
                        "WORD größe",
                        "SYMBOL >=",
                        "PARAMETER min",
                        "SYMBOL ;",
                        "QUOTED_NAME a\"b",
                        "STRING it's",
                        "WORD List",
                        "SYMBOL <",
                        "WORD Set",
                        "SYMBOL <",
                        "WORD X",
                        "SYMBOL >",
                        "SYMBOL >",
                        "SYMBOL {",
                        "NEWLINE \n");
    }

    @Test
    void aTextBlockMayEndInAQuotedName() {
        assertThat(lex("\"\"\"SELECT * FROM \"t\"\"\"\" x"))
                .containsExactly("TEXT_BLOCK SELECT * FROM \"t\"", "WORD x");
    }

    @Test
    void onlyAsciiLettersMakeAKeyword() {
        assertThat(DeclarationLexer.LEXER.tokens("ın In"))
                .extracting(token -> token.is("IN"))
                .containsExactly(false, true, false);
    }
}
