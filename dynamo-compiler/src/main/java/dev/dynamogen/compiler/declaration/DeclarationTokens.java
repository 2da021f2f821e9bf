package dev.dynamogen.compiler.declaration;

import dev.dynamogen.compiler.diagnostic.Diagnostics;
import dev.dynamogen.compiler.diagnostic.Problem;
import dev.dynamogen.compiler.diagnostic.SourceFile;
import dev.dynamogen.compiler.diagnostic.Span;
import dev.dynamogen.internal.syntax.Token;
import dev.dynamogen.internal.syntax.Token.Kind;
import dev.dynamogen.internal.syntax.Tokens;
import java.util.List;
import java.util.function.Supplier;

/** The parsers' place in a file. Comments and line ends are taken out, and kept as facts about the other tokens. */
final class DeclarationTokens {
    private static final List<String> AFTER_ATTRIBUTE =
            List.of("=", "==", "<>", "!=", "<", "<=", ">", ">=", ".", "[", ",", "between", "in", "is");

    private final SourceFile file;
    private final Diagnostics diagnostics;
    private final TokenLayout layout;
    private final Tokens tokens;
    private int errors;
    private int depth;
    private int taken;

    DeclarationTokens(SourceFile file, Diagnostics diagnostics) {
        this.file = file;
        this.diagnostics = diagnostics;
        this.layout = new TokenLayout(DeclarationLexer.LEXER.tokens(file.text()));
        this.tokens = new Tokens(layout.significant());
    }

    Token peek() {
        return tokens.peek();
    }

    Token peek(int ahead) {
        return tokens.peek(ahead);
    }

    Token next() {
        taken++;
        return tokens.next();
    }

    /** How many tokens were taken so far. */
    int position() {
        return taken;
    }

    boolean at(Kind kind) {
        return tokens.at(kind);
    }

    boolean at(String symbolOrKeyword) {
        return tokens.at(symbolOrKeyword);
    }

    boolean accept(String symbolOrKeyword) {
        boolean found = at(symbolOrKeyword);
        if (found) {
            next();
        }
        return found;
    }

    void expect(String symbolOrKeyword, String context) {
        if (!accept(symbolOrKeyword)) {
            throw expected("'" + symbolOrKeyword + "' " + context);
        }
    }

    /** Takes an unquoted name. */
    WrittenName word(String what) {
        if (!at(Kind.WORD) || atBoundary()) {
            throw expected(what);
        }
        return name(next());
    }

    WrittenName name(Token token) {
        if (token.text().length() > DeclarationLimits.TEXT_LENGTH) {
            throw fail(
                    Problem.TOO_LARGE,
                    span(token),
                    "This text",
                    DeclarationLimits.TEXT_LENGTH + " characters",
                    "shorten it");
        }
        return new WrittenName(token.text(), span(token));
    }

    List<String> commentAbove(Token token) {
        return layout.commentAbove(token);
    }

    boolean atLineStart() {
        return layout.startsLine(peek());
    }

    /** Whether the next token touches the last one. */
    boolean atAdjacent() {
        return !at(Kind.END) && tokens.previous().end() == peek().start();
    }

    boolean atStatement() {
        return (at("export") && peek(1).is("statement"))
                || (at("statement") && peek(1).kind() == Kind.WORD && peek(2).is("("));
    }

    /** Whether a line opens a clause here, rather than going on with an attribute that is named like one. */
    boolean atClause() {
        return atLineStart()
                && Clause.KEYWORDS.stream().anyMatch(this::at)
                && !layout.startsLine(peek(1))
                && !peek(1).is(":")
                && AFTER_ATTRIBUTE.stream().noneMatch(peek(1)::is);
    }

    /** Whether the next token stands where a body's closing brace would: first on its line, or last before a statement. */
    boolean atBodyEnd() {
        Token after = peek(1);
        return atLineStart()
                || after.kind() == Kind.END
                || after.is("export")
                || after.is("statement")
                || after.is("import");
    }

    /** Whether whatever is being read cannot go on here. */
    boolean atBoundary() {
        return at(Kind.END) || atStatement() || atClause();
    }

    Span span(Token token) {
        return file.span(token.start(), token.end());
    }

    /** From a token to the one that was taken last. */
    Span since(Token first) {
        return file.span(first.start(), tokens.previous().end());
    }

    /** Reads something one level down. */
    <T> T nested(Supplier<T> parser) {
        if (depth == DeclarationLimits.NESTING) {
            throw tooDeep();
        }
        depth++;
        try {
            return parser.get();
        } finally {
            depth--;
        }
    }

    SyntaxError tooDeep() {
        return fail(
                Problem.TOO_LARGE,
                span(peek()),
                "The nesting here",
                DeclarationLimits.NESTING + " levels",
                "flatten it");
    }

    /** Reports that the next token is not what belongs here. What is missing from a line is shown at that line's end. */
    SyntaxError expected(String what) {
        Token found = peek();
        if (found.kind() == Kind.ERROR) {
            return fail(Problem.UNREADABLE, span(found), found.text());
        }
        if (taken > 0 && (atBoundary() || (atLineStart() && at("}")))) {
            int end = tokens.previous().end();
            return fail(Problem.EXPECTED_AFTER, file.span(end, end), what, brief(tokens.previous()));
        }
        return fail(Problem.EXPECTED, span(found), what, brief(found));
    }

    private String brief(Token token) {
        String text = span(token).text().lines().findFirst().orElse("");
        return text.length() > 40 ? text.substring(0, 40) + "..." : text;
    }

    SyntaxError fail(Problem problem, Span span, Object... arguments) {
        report(problem, span, arguments);
        return new SyntaxError();
    }

    void report(Problem problem, Span span, Object... arguments) {
        errors++;
        if (errors <= DeclarationLimits.SYNTAX_ERRORS) {
            diagnostics.report(problem, span, arguments);
        } else if (errors == DeclarationLimits.SYNTAX_ERRORS + 1) {
            diagnostics.report(Problem.GIVING_UP, span, DeclarationLimits.SYNTAX_ERRORS);
        }
    }

    boolean isDone() {
        return at(Kind.END) || errors > DeclarationLimits.SYNTAX_ERRORS;
    }
}
