package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.syntax.Token.Kind;
import dev.dynamogen.schema.StoredType;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * PartiQL's expressions: names, paths, calls and tests.
 *
 * @param <V> the type of the values
 */
public class PartiqlGrammar<V> extends Grammar<V> {
    /** What a refusal has found, when that is no token. */
    public static final String AT_END = "the statement ends";

    private static final int MAX_DEPTH = 64;
    private static final String TYPE_NAMES = "MISSING, NULL, BOOLEAN, BLOB, STRING, NUMERIC, STRUCT, TUPLE, LIST";

    final Literals<V> literals;

    /** Starts on the tokens of a text, given what makes the value of each parameter. */
    @SuppressWarnings("this-escape") // The literals take only fields of Grammar until they are read.
    protected PartiqlGrammar(String text, Tokens tokens, ValueModel<V> values, Function<Token, V> parameters) {
        super(text, tokens, values, MAX_DEPTH);
        this.literals = new Literals<>(this, parameters);
    }

    /** Whether to take what a rewrite can put right, rather than only what DynamoDB takes. */
    protected boolean isLenient() {
        return true;
    }

    @Override
    Node<V> term() {
        Range start = tokens.peek().range();
        Node<V> node;
        if (tokens.accept("(")) {
            node = group();
        } else if (literals.isNext()) {
            node = new Node.Given<>(literals.read(), since(start));
        } else if (tokens.at("-") || tokens.at("+")) {
            throw computed();
        } else if (tokens.at("MISSING")) {
            throw Refusal.MISSING_AS_VALUE.at(start);
        } else if (tokens.at(Kind.WORD) && tokens.peek(1).is("(")) {
            node = call(tokens.peek().text().toLowerCase(Locale.ROOT));
        } else if (isName()) {
            node = attribute();
        } else {
            throw malformed(Refusal.EXPECTED_TERM, "an attribute or a value");
        }
        if (tokens.at("*") || tokens.at("/") || tokens.at("%") || tokens.at("||") || tokens.at("LIKE")) {
            throw computed();
        }
        return node;
    }

    private RefusedException computed() {
        Token operator = tokens.peek();
        String advice = operator.is("LIKE") ? "use begins_with or contains" : "pass the result as a parameter";
        return Refusal.UNKNOWN_OPERATOR.at(operator.range(), operator.text(), advice);
    }

    @Override
    @Nullable
    Node<V> test(Node<V> subject) {
        if (tokens.at("NOT") && (tokens.peek(1).is("BETWEEN") || tokens.peek(1).is("IN"))) {
            acceptOperator("NOT");
            return operator("NOT", List.of(Objects.requireNonNull(super.test(subject))));
        } else if (!acceptOperator("IS")) {
            return super.test(subject);
        }
        boolean negated = tokens.accept("NOT");
        if (tokens.accept("MISSING")) {
            return new Node.Call<>(
                    negated ? "attribute_exists" : "attribute_not_exists", List.of(subject), since(subject.range()));
        }
        Node<V> code = new Node.Given<>(
                operands.values.ofString(typeName().name()), tokens.previous().range());
        Node<V> test = new Node.Call<>("attribute_type", List.of(subject, code), since(subject.range()));
        return negated ? operator("NOT", List.of(test)) : test;
    }

    private StoredType typeName() {
        if (!tokens.at(Kind.WORD)) {
            throw malformed(Refusal.EXPECTED_TYPE, "one of " + TYPE_NAMES);
        }
        Token word = tokens.next();
        return switch (word.text().toUpperCase(Locale.ROOT)) {
            case "NULL" -> StoredType.NULL;
            case "BOOLEAN", "BOOL" -> StoredType.BOOL;
            case "BLOB" -> StoredType.B;
            case "STRING" -> StoredType.S;
            case "NUMERIC" -> StoredType.N;
            case "STRUCT", "TUPLE" -> StoredType.M;
            case "LIST" -> StoredType.L;
            default -> throw Refusal.TYPE_NAME.at(word.range(), word.text(), TYPE_NAMES);
        };
    }

    @Override
    List<Node<V>> choices() {
        if (tokens.accept("(")) {
            return list(")", this::sum);
        }
        expect("[");
        return list("]", this::sum);
    }

    @Override
    Path.Step element() {
        return tokens.at(Kind.STRING) ? new Path.Field(nonEmpty(tokens.next())) : super.element();
    }

    /** Whether the next token can be a name. */
    protected boolean isName() {
        return tokens.at(Kind.QUOTED_NAME) || tokens.at(Kind.WORD);
    }

    @Override
    String name() {
        if (!isName()) {
            throw malformed(Refusal.EXPECTED_NAME, "a name");
        }
        return nonEmpty(tokens.next());
    }

    String nonEmpty(Token name) {
        if (name.text().isEmpty()) {
            throw Refusal.EMPTY_NAME.at(name.range());
        }
        return name.text();
    }

    @Override
    RefusedException unexpected(String expected) {
        return malformed(Refusal.EXPECTED, expected);
    }

    /** The refusal of the next token, given what should have stood there. */
    RefusedException malformed(Refusal refusal, String expected) {
        Token token = tokens.peek();
        if (token.kind() == Kind.ERROR) {
            return Refusal.UNREADABLE.at(token.range(), token.text());
        }
        String written = text.substring(token.start(), token.end()).split("[\r\n]", 2)[0];
        String found = token.kind() == Kind.END
                ? AT_END
                : "found " + (written.length() > 40 ? written.substring(0, 40) + "..." : written);
        return refusal.at((token.kind() == Kind.END ? tokens.previous() : token).range(), expected, found);
    }
}
