package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.schema.Limits;
import java.util.ArrayList;
import java.util.List;

/**
 * Parses PartiQL as a declaration may have it, in linear time. That is more than DynamoDB takes, but can be rewritten for
 * it: named parameters, parameters inside literals, keywords as names, {@code LIMIT} and {@code IF NOT EXISTS}. Each method
 * throws {@link RefusedException} for the first thing that is wrong.
 */
public final class PartiqlParser {
    /** A checkout's line ends must not change what a declaration means. */
    public static final Lexer LEXER = PartiqlTokens.with(PartiqlTokens.declared(), text -> text.replace("\r\n", "\n"));

    private PartiqlParser() {}

    /**
     * A statement with its parameters still open.
     *
     * @param statement the statement
     * @param parameters each use of a parameter, in the order of the text
     */
    public record Parsed(Statement<Written> statement, List<Written.Parameter> parameters) {}

    /** Parses the statement in a part of a text. */
    public static Parsed lenient(String text, int from, int to) {
        int length = text.substring(from, to).strip().replace("\r\n", "\n").length();
        if (length == 0 || length > Limits.STATEMENT_CHARACTERS) {
            throw Refusal.LENGTH.at(new Range(from, Math.min(to, from + 1)), length);
        }
        List<Written.Parameter> parameters = new ArrayList<>();
        return new Parsed(grammar(text, from, to, parameters).statement(), parameters);
    }

    /** Parses the condition of a declared key clause or filter, whose parameters have names. */
    public static Condition<Written> condition(String text) {
        return grammar(text, 0, text.length(), new ArrayList<>()).condition();
    }

    private static StatementGrammar<Written> grammar(String text, int from, int to, List<Written.Parameter> uses) {
        Tokens tokens = new Tokens(LEXER.tokens(text, from, to));
        return new StatementGrammar<>(new PartiqlGrammar<>(text, tokens, WrittenValues.MODEL, token -> {
            uses.add(new Written.Parameter(uses.size(), token.is("?") ? null : token.text()));
            return uses.get(uses.size() - 1);
        }));
    }
}
