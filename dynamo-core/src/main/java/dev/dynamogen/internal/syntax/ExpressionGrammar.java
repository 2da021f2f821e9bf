package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.ExpressionException;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.syntax.Token.Kind;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Reads one of DynamoDB's expressions.
 *
 * @param <V> the type of the values
 */
public class ExpressionGrammar<V> extends Grammar<V> {
    private static final Lexer LEXER = new Lexer.Builder()
            .skip("[ \t\r\n]++")
            .add(Kind.NAME_ALIAS, "#\\w++")
            .add(Kind.VALUE_ALIAS, ":\\w++")
            .add(Kind.SYMBOL, "<[>=]?|>=?|[=()\\[\\],.+-]")
            .add(Kind.WORD, "[A-Za-z]\\w*+")
            .add(Kind.NUMBER, "[0-9]++")
            .build();
    private static final List<String> SECTIONS = List.of("SET", "REMOVE", "ADD", "DELETE");

    private final ExpressionParser<V> request;

    /** Starts on an expression of the request that has its names and values. */
    protected ExpressionGrammar(String text, ExpressionParser<V> request) {
        // Every group needs an operator of its own, except one around the whole and one around an operand.
        super(text, new Tokens(LEXER.tokens(text)), request.model, Limits.EXPRESSION_OPERATORS + 2);
        this.request = request;
    }

    List<UpdateAction<V>> update() {
        List<UpdateAction<V>> actions = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        while (seen.isEmpty() || !tokens.at(Kind.END)) {
            String section =
                    SECTIONS.stream().filter(tokens::at).findFirst().orElseThrow(() -> unexpected("a section"));
            tokens.next();
            if (!seen.add(section)) {
                throw new ExpressionException(
                        "The \"" + section + "\" section can only be used once in an update expression;");
            }
            do {
                actions.add(action(section, path()));
            } while (tokens.accept(","));
        }
        operands.requireApart(actions.stream().map(UpdateAction::path).toList());
        return actions;
    }

    private UpdateAction<V> action(String section, Path path) {
        if (section.equals("REMOVE")) {
            return new UpdateAction.Remove<>(path);
        } else if (section.equals("SET")) {
            expect("=");
            return new UpdateAction.Assign<>(path, new Assignments<>(operands, false).of(sum()));
        } else if (!tokens.at(Kind.VALUE_ALIAS)) {
            throw unexpected("a value");
        }
        V value = request.value(tokens.next().text());
        StoredType type = operands.values.type(value);
        if (!type.isSet() && !(type == StoredType.N && section.equals("ADD"))) {
            throw new ExpressionException("Incorrect operand type for operator or function; operator: " + section
                    + ", operand type: " + longName(type));
        }
        return section.equals("ADD") ? new UpdateAction.Add<>(path, value) : new UpdateAction.Delete<>(path, value);
    }

    private static String longName(StoredType type) {
        return switch (type) {
            case S -> "STRING";
            case N -> "NUMBER";
            case B -> "BINARY";
            case BOOL -> "BOOLEAN";
            case L -> "LIST";
            case M -> "MAP";
            default -> type.name();
        };
    }

    @Override
    Node<V> term() {
        if (tokens.accept("(")) {
            return group();
        } else if (tokens.at(Kind.VALUE_ALIAS)) {
            Token alias = tokens.next();
            return new Node.Given<>(request.value(alias.text()), alias.range());
        }
        return tokens.at(Kind.WORD) && tokens.peek(1).is("(")
                ? call(tokens.peek().text())
                : attribute();
    }

    @Override
    List<Node<V>> choices() {
        expect("(");
        return list(")", this::sum);
    }

    @Override
    protected String name() {
        if (tokens.at(Kind.NAME_ALIAS)) {
            return request.name(tokens.next().text());
        } else if (!tokens.at(Kind.WORD)) {
            throw unexpected("a name");
        }
        return tokens.next().text();
    }

    /** Refuses any text that is left. */
    public void expectEnd() {
        if (!tokens.at(Kind.END)) {
            throw unexpected("the end");
        }
    }

    @Override
    RefusedException unexpected(String expected) {
        Token token = tokens.peek();
        String shown = token.kind() == Kind.END ? "<EOF>" : text.substring(token.start(), token.end());
        String near = text.substring(tokens.previous().start(), tokens.peek(1).end());
        return Refusal.EXPRESSION_SYNTAX.at(token.range(), shown, near);
    }
}
