package dev.dynamogen.cli.lsp;

import dev.dynamogen.compiler.declaration.DeclarationLexer;
import java.util.List;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.SymbolKind;

/** The statements of a file, those that do not parse too. */
final class Outline {
    private Outline() {}

    static List<DocumentSymbol> of(Document document) {
        return Sketch.allOf(document.text(), DeclarationLexer.LEXER.tokens(document.text())).stream()
                .flatMap(statement -> statement.name().stream()
                        .map(name -> new DocumentSymbol(
                                name.text(),
                                SymbolKind.Method,
                                document.range(statement.start(), statement.end()),
                                document.range(name.start(), name.end()),
                                statement.signature())))
                .toList();
    }
}
