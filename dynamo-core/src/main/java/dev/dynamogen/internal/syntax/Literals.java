package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Decimals;
import dev.dynamogen.internal.expression.ExpressionException;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.syntax.Token.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * PartiQL's values: parameters, and literals of scalars, lists, maps and sets.
 *
 * @param <V> the type of the values
 */
final class Literals<V> {
    private final PartiqlGrammar<V> grammar;
    private final Tokens tokens;
    private final ValueModel<V> values;
    private final Function<Token, V> parameters;
    private int depth;

    Literals(PartiqlGrammar<V> grammar, Function<Token, V> parameters) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
        this.values = grammar.operands.values;
        this.parameters = parameters;
    }

    boolean isNext() {
        return isParameter()
                || isNumber()
                || tokens.at(Kind.STRING)
                || tokens.at("TRUE")
                || tokens.at("FALSE")
                || tokens.at("NULL")
                || tokens.at("[")
                || tokens.at("{")
                || tokens.at("<<");
    }

    private boolean isParameter() {
        return tokens.at("?") || tokens.at(Kind.PARAMETER);
    }

    private boolean isNumber() {
        return tokens.peek(tokens.at("-") || tokens.at("+") ? 1 : 0).kind() == Kind.NUMBER;
    }

    V read() {
        Range start = tokens.peek().range();
        V value = isParameter() ? parameter() : isNumber() ? number() : other();
        return grammar.operands.positions.put(value, grammar.since(start));
    }

    private V parameter() {
        if (depth > 0 && !grammar.isLenient()) {
            throw Refusal.NESTED_PARAMETER.at(tokens.peek().range());
        }
        return parameters.apply(tokens.next());
    }

    private V number() {
        Range start = tokens.peek().range();
        String sign = tokens.at(Kind.NUMBER) ? "" : tokens.next().text();
        try {
            return values.ofNumber(Decimals.parse(sign + tokens.next().text()));
        } catch (ExpressionException e) {
            throw Refusal.NUMBER_RANGE.at(grammar.since(start), String.valueOf(e.getMessage()));
        }
    }

    private V other() {
        if (!isNext()) {
            throw grammar.malformed(
                    Refusal.EXPECTED_VALUE,
                    tokens.at(Kind.QUOTED_NAME) ? "a value (text goes in single quotes)" : "a value");
        }
        Token first = tokens.next();
        if (first.kind() == Kind.STRING) {
            return values.ofString(first.text());
        } else if (first.kind() == Kind.WORD) {
            return first.is("NULL") ? values.ofNull() : values.ofBoolean(first.is("TRUE"));
        } else if (++depth >= Limits.NESTING) {
            throw Refusal.VALUE_DEPTH.at(first.range());
        }
        V value = first.is("[")
                ? values.ofList(grammar.list("]", this::read))
                : first.is("<<") ? set(first.range()) : map();
        depth--;
        return value;
    }

    private V map() {
        Map<String, V> map = new LinkedHashMap<>();
        entries().forEach((path, value) -> map.put(path.root(), value));
        return values.ofMap(map);
    }

    /** The entries after an opening brace, each under a path that knows its position. */
    Map<Path, V> entries() {
        Map<Path, V> entries = new LinkedHashMap<>();
        grammar.list("}", () -> {
            if (!tokens.at(Kind.STRING)) {
                throw grammar.unexpected("a name in single quotes");
            }
            Token name = tokens.next();
            Path path = grammar.operands.positions.put(Path.of(grammar.nonEmpty(name)), name.range());
            grammar.expect(":");
            if (entries.put(path, read()) != null) {
                throw Refusal.REPEATED_ENTRY.at(name.range(), name.text());
            }
            return path;
        });
        return entries;
    }

    private V set(Range start) {
        List<V> members = grammar.list(">>", this::read);
        Range range = grammar.since(start);
        if (members.isEmpty()) {
            throw Refusal.EMPTY_SET.at(range);
        }
        List<V> known = members.stream().filter(values::isKnown).toList();
        Set<V> distinct = new TreeSet<>(values::compare);
        for (V member : known) {
            if (!values.type(member).isScalar() || values.type(member) != values.type(known.get(0))) {
                throw Refusal.MIXED_SET.at(range);
            } else if (!distinct.add(member)) {
                throw Refusal.REPEATED_MEMBER.at(grammar.operands.positions.of(member));
            }
        }
        return values.ofSet(members);
    }
}
