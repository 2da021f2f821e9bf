package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.schema.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The operators that expressions and PartiQL share, from {@code OR} down to {@code +}. Operators and depth are counted
 * on the way down, so no text can exhaust the stack.
 *
 * @param <V> the type of the values
 */
public abstract class Grammar<V> {
    public final Tokens tokens;
    public final Operands<V> operands;
    final String text;

    private final int maxDepth;
    private int depth;
    private int operators;

    Grammar(String text, Tokens tokens, ValueModel<V> values, int maxDepth) {
        this.text = text;
        this.operands = new Operands<>(values, new Positions(tokens.peek().range()));
        this.tokens = tokens;
        this.maxDepth = maxDepth;
    }

    /** A path, value, call or group. */
    abstract Node<V> term();

    /** The list after {@code IN}. */
    abstract List<Node<V>> choices();

    /** The refusal of the next token, where the given thing should be. */
    abstract RefusedException unexpected(String expected);

    /** Takes a name. */
    abstract String name();

    /** A whole condition or operand. */
    public final Node<V> expression() {
        return junction("OR", () -> junction("AND", this::negation));
    }

    private Node<V> junction(String keyword, Supplier<Node<V>> part) {
        List<Node<V>> parts = new ArrayList<>();
        do {
            parts.add(part.get());
        } while (acceptOperator(keyword));
        return parts.size() == 1 ? parts.get(0) : operator(keyword, parts);
    }

    private Node<V> negation() {
        Range start = tokens.peek().range();
        if (acceptOperator("NOT")) {
            return new Node.Operator<>("NOT", List.of(negation()), since(start));
        }
        Node<V> node = sum();
        for (Node<V> test = test(node); test != null; test = test(node)) {
            node = test;
        }
        return node;
    }

    /** The comparison or other test that follows its subject, or null when none does. */
    @Nullable
    Node<V> test(Node<V> subject) {
        for (Comparison comparison : Comparison.values()) {
            if (acceptOperator(comparison.symbol()) || (comparison == Comparison.NE && acceptOperator("!="))) {
                return operator(comparison.symbol(), List.of(subject, sum()));
            }
        }
        if (acceptOperator("BETWEEN")) {
            Node<V> low = sum();
            expect("AND");
            return operator("BETWEEN", List.of(subject, low, sum()));
        } else if (acceptOperator("IN")) {
            List<Node<V>> operands = new ArrayList<>(List.of(subject));
            operands.addAll(choices());
            return operator("IN", operands);
        }
        return null;
    }

    final Node<V> sum() {
        Node<V> node = term();
        while (acceptOperator("+") || acceptOperator("-")) {
            String sign = tokens.previous().text();
            node = operator(sign, List.of(node, term()));
        }
        return node;
    }

    /** What stands between the parenthesis just taken and its partner. */
    protected Node<V> group() {
        Node<V> inner = nested(this::expression);
        expect(")");
        return inner;
    }

    /** A call of the function whose name is the next token. */
    final Node<V> call(String name) {
        Range start = tokens.next().range();
        countOperator();
        expect("(");
        return new Node.Call<>(name, list(")", this::expression), since(start));
    }

    /** Elements between commas, up to and with the closing symbol. */
    final <T> List<T> list(String close, Supplier<T> element) {
        List<T> elements = new ArrayList<>();
        if (!tokens.at(close)) {
            do {
                elements.add(nested(element));
            } while (tokens.accept(","));
        }
        expect(close);
        return elements;
    }

    private <T> T nested(Supplier<T> part) {
        if (++depth > maxDepth) {
            throw Refusal.DEPTH.at(tokens.previous().range(), maxDepth);
        }
        T parsed = part.get();
        depth--;
        return parsed;
    }

    /** The step for the list index that is the next token. */
    Path.Step element() {
        String digits = tokens.peek().text();
        if (!tokens.at(Token.Kind.NUMBER) || !digits.chars().allMatch(Character::isDigit)) {
            throw unexpected("a list index of 0 or more, written out");
        }
        Range range = tokens.next().range();
        try {
            return new Path.Element(Integer.parseInt(digits));
        } catch (NumberFormatException e) {
            throw Refusal.LIST_INDEX.at(range, digits);
        }
    }

    /** Takes a path, and notes its position. */
    public final Path path() {
        Range start = tokens.peek().range();
        String root = name();
        List<Path.Step> steps = new ArrayList<>();
        while (tokens.at(".") || tokens.at("[")) {
            if (tokens.next().is(".")) {
                steps.add(new Path.Field(name()));
            } else {
                steps.add(element());
                expect("]");
            }
        }
        if (steps.size() >= Limits.NESTING) {
            throw Refusal.PATH_DEPTH.at(since(start), steps.size() + 1);
        }
        return operands.positions.put(new Path(root, steps), since(start));
    }

    final Node<V> attribute() {
        Path path = path();
        return new Node.Attribute<>(path, operands.positions.of(path));
    }

    final Node<V> operator(String name, List<Node<V>> operands) {
        return new Node.Operator<>(name, operands, since(operands.get(0).range()));
    }

    final boolean acceptOperator(String operator) {
        boolean found = tokens.accept(operator);
        if (found) {
            countOperator();
        }
        return found;
    }

    private void countOperator() {
        if (++operators > Limits.EXPRESSION_OPERATORS) {
            throw Refusal.OPERATOR_COUNT.at(tokens.previous().range(), operators);
        }
    }

    /** Starts a clause, which has its own allowance of operators. */
    final void startClause() {
        operators = 0;
    }

    final void expect(String symbolOrKeyword) {
        if (!tokens.accept(symbolOrKeyword)) {
            throw unexpected("'" + symbolOrKeyword + "'");
        }
    }

    /** From the given start to the end of the token taken last. */
    final Range since(Range start) {
        return start.to(tokens.previous().range());
    }
}
