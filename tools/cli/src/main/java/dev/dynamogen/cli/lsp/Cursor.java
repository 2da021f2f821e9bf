package dev.dynamogen.cli.lsp;

import dev.dynamogen.compiler.declaration.DeclarationLexer;
import dev.dynamogen.internal.syntax.Lexer;
import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.Token;
import dev.dynamogen.internal.syntax.Token.Kind;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name that the cursor is in, and what belongs there. Only the text before the name decides that, so the rest of the
 * statement need not parse, or be there at all.
 *
 * @param start where the name starts, with its opening quote if it is a quoted name
 * @param path for an attribute the steps that lead to it, and for a value those of its attribute
 * @param statement the statement up to the name, if it is in one
 */
record Cursor(
        int start,
        int end,
        Slot slot,
        List<String> path,
        boolean inPartiql,
        @Nullable Sketch statement) {
    private static final String QUOTES = "\"\"\"";
    private static final Pattern IMPORT =
            Pattern.compile("(?i)(?:^|;)\\s*import\\s+([\\p{javaJavaIdentifierPart}.]*)$");

    static Cursor at(String text, int offset) {
        int start = reach(text, offset, -1, "");
        int end = reach(text, offset, 1, "");
        List<Token> tokens = before(text, 0, start, DeclarationLexer.LEXER);
        Token last = Sketch.at(tokens, tokens.size() - 1);
        if (isOpen(text, last, start, "/*")
                || (last.kind() == Kind.COMMENT && last.text().startsWith("//"))) {
            return new Cursor(start, end, Slot.NOTHING, List.of(), false, null);
        }
        List<Sketch> statements = Sketch.allOf(text, tokens);
        Sketch statement = statements.isEmpty() ? null : statements.get(statements.size() - 1);
        if (statement == null || statement.closed()) {
            int line = Math.max(text.lastIndexOf('\n', start - 1), text.lastIndexOf('\r', start - 1)) + 1;
            Matcher imported = IMPORT.matcher(text).region(line, start);
            return imported.find()
                    ? new Cursor(imported.start(1), reach(text, end, 1, "."), Slot.IMPORT, List.of(), false, null)
                    : new Cursor(start, end, Slot.ENTRY, List.of(), false, null);
        } else if (statement.body().isEmpty()) {
            Slot slot = inHead(statement);
            return new Cursor(reach(text, start, -1, "."), reach(text, end, 1, "."), slot, List.of(), false, statement);
        } else if (!isOpen(text, last, start, QUOTES)) {
            return inBody(statement, statement.body(), start, end, false);
        }
        List<Token> partiql = before(text, last.start() + QUOTES.length(), start, PartiqlParser.LEXER);
        Token inner = Sketch.at(partiql, partiql.size() - 1);
        int gap = partiql.isEmpty() ? last.start() + QUOTES.length() : inner.end();
        int dashes = text.lastIndexOf("--", start - 2);
        boolean inComment = isOpen(text, inner, start, "/*")
                || (dashes >= gap && text.substring(dashes, start).chars().noneMatch(c -> c == '\n' || c == '\r'));
        return inComment
                ? new Cursor(start, end, Slot.NOTHING, List.of(), true, statement)
                : inBody(statement, partiql, start, end, true);
    }

    private static Slot inHead(Sketch statement) {
        List<Token> head = statement.head();
        int close = statement.indexOf(")", 0);
        if (statement.name().isEmpty()) {
            return Slot.STATEMENT_NAME;
        } else if (close < head.size()) {
            return statement.indexOf(">", close) < head.size()
                    ? Slot.NOTHING
                    : statement.indexOf("<", close) < head.size() ? Slot.ITEM_TYPE : Slot.SHAPE;
        }
        Token last = head.get(head.size() - 1);
        boolean inArguments = head.stream().filter(token -> token.is("<")).count()
                > head.stream().filter(token -> token.is(">")).count();
        return last.is(":") || last.is(".") || inArguments ? Slot.PARAMETER_TYPE : Slot.NOTHING;
    }

    private static Cursor inBody(Sketch statement, List<Token> tokens, int start, int end, boolean inPartiql) {
        String text = statement.text();
        Token last = Sketch.at(tokens, tokens.size() - 1);
        boolean inName = isOpen(text, last, start, "\"");
        boolean inText = isOpen(text, last, start, "'");
        if (inText && !inPartiql && text.charAt(start - 1) == '{') {
            return new Cursor(start, end, Slot.PARAMETER, List.of(), false, statement);
        }
        List<Token> whole = inName || inText ? tokens.subList(0, tokens.size() - 1) : tokens;
        Expectation next = inPartiql ? Expectation.inPartiql(whole) : Expectation.inBody(whole);
        if (inName || inText) {
            char quote = text.charAt(last.start());
            int close = reach(text, end, 1, "-.#:/ ");
            boolean closes = close < text.length() && text.charAt(close) == quote;
            int to = closes ? close : end;
            if (inName) {
                return new Cursor(last.start(), closes ? to + 1 : to, next.slot(), next.path(), inPartiql, statement);
            }
            // In PartiQL, a map's keys are written as text.
            Slot slot = next.slot() == Slot.PARAMETER
                    ? Slot.ATTRIBUTE
                    : next.slot() == Slot.VALUE ? Slot.TEXT : next.slot();
            return new Cursor(last.start() + 1, to, slot, next.path(), inPartiql, statement);
        } else if (!inPartiql && (next.slot() == Slot.TABLE || next.slot() == Slot.INDEX)) {
            return new Cursor(
                    reach(text, start, -1, "-."), reach(text, end, 1, "-."), next.slot(), List.of(), false, statement);
        }
        return new Cursor(start, end, next.slot(), next.path(), inPartiql, statement);
    }

    private static List<Token> before(String text, int from, int to, Lexer lexer) {
        List<Token> tokens = lexer.tokens(text, from, to);
        return tokens.subList(0, tokens.size() - 1);
    }

    /** Whether a token was opened with a mark, and is still open at an offset. */
    private static boolean isOpen(String text, Token token, int offset, String mark) {
        return token.kind() == Kind.ERROR && token.end() == offset && text.startsWith(mark, token.start());
    }

    /** Goes back (-1) or on (1) over the characters of a name, and over any in {@code also}. */
    private static int reach(String text, int from, int direction, String also) {
        int at = from;
        while (direction < 0 ? at > 0 : at < text.length()) {
            int c = direction < 0 ? text.codePointBefore(at) : text.codePointAt(at);
            if ((!Character.isJavaIdentifierPart(c) || Character.isIdentifierIgnorable(c)) && also.indexOf(c) < 0) {
                break;
            }
            at += direction * Character.charCount(c);
        }
        return at;
    }

    /** The name, without quotes. */
    String name(String text) {
        return text.substring(start, end).replaceAll("^\"|\"$", "");
    }
}
