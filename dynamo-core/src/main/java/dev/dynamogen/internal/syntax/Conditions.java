package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Turns what was written into a {@link Condition}, and refuses what DynamoDB refuses in one. The embedded engine adapts it
 * to condition expressions.
 *
 * @param <V> the type of the values
 */
public class Conditions<V> {
    private static final List<String> FUNCTIONS =
            List.of("attribute_exists", "attribute_not_exists", "attribute_type", "begins_with", "contains", "size");
    private static final String ORDERED = "a string, number or binary value";

    private final Operands<V> operands;
    private final ValueModel<V> values;

    protected Conditions(Operands<V> operands) {
        this.operands = operands;
        this.values = operands.values;
    }

    /** The condition that the node stands for. */
    public final Condition<V> of(Node<V> node) {
        if (node instanceof Node.Call<V> call) {
            return operands.positions.put(function(call), node.range());
        } else if (node instanceof Node.Operator<V> operator) {
            return operands.positions.put(operator(operator), node.range());
        }
        throw Refusal.NOT_A_CONDITION.at(node.range());
    }

    private Condition<V> operator(Node.Operator<V> node) {
        List<Node<V>> parts = node.operands();
        return switch (node.name()) {
            case "AND" -> Condition.all(each(parts, this::of));
            case "OR" -> Condition.any(each(parts, this::of));
            case "NOT" -> new Condition.Not<>(of(parts.get(0)));
            case "BETWEEN" -> between(node);
            case "IN" -> in(node);
            case "+", "-" -> throw misused(node);
            default -> comparison(node);
        };
    }

    private Condition<V> comparison(Node.Operator<V> node) {
        Comparison comparison = Stream.of(Comparison.values())
                .filter(c -> c.symbol().equals(node.name()))
                .findFirst()
                .orElseThrow();
        for (int side = 0; side < 2; side++) {
            Node<V> one = node.operands().get(side);
            V other = operands.known(node.operands().get(1 - side));
            if (comparison.isRange()) {
                operands.requireType(node.name(), one, StoredType::isScalar, ORDERED);
            } else if (isTest(one) && other != null && values.type(other) == StoredType.BOOL) {
                return values.bool(other) == (comparison == Comparison.EQ) ? of(one) : new Condition.Not<>(of(one));
            }
        }
        List<Operand<V>> sides = distinct(node.name(), node.operands());
        return new Condition.Compare<>(sides.get(0), comparison, sides.get(1));
    }

    /** Whether the node is a test, which may be compared with {@code true} or {@code false}. */
    protected boolean isTest(Node<V> node) {
        return node instanceof Node.Operator<V>
                || (node instanceof Node.Call<V> call && !call.name().equals("size"));
    }

    private Condition<V> between(Node.Operator<V> node) {
        node.operands().forEach(part -> operands.requireType("BETWEEN", part, StoredType::isScalar, ORDERED));
        V low = operands.known(node.operands().get(1));
        V high = operands.known(node.operands().get(2));
        if (low != null && high != null && (values.type(low) != values.type(high) || values.compare(low, high) > 0)) {
            throw Refusal.BOUNDS.at(node.range(), low, high);
        }
        List<Operand<V>> parts = distinct("BETWEEN", node.operands());
        return new Condition.Between<>(parts.get(0), parts.get(1), parts.get(2));
    }

    private Condition<V> in(Node.Operator<V> node) {
        int count = node.operands().size() - 1;
        if (count == 0 || count > Limits.IN_OPERANDS) {
            throw Refusal.CHOICE_COUNT.at(node.range(), count);
        }
        List<Operand<V>> parts = distinct("IN", node.operands());
        return new Condition.In<>(parts.get(0), parts.subList(1, parts.size()));
    }

    /** The condition that a call stands for. */
    protected Condition<V> function(Node.Call<V> call) {
        String name = call.name();
        switch (name) {
            case "attribute_exists", "attribute_not_exists" -> {
                operands.arguments(call, 1);
                return new Condition.Exists<>(operands.path(call), name.equals("attribute_exists"));
            }
            case "attribute_type" -> {
                StoredType type = testedType(call);
                return new Condition.HasType<>(operands.path(call), type);
            }
            case "begins_with" -> {
                List<Operand<V>> parts = distinct(name, operands.arguments(call, 2));
                for (Node<V> part : call.arguments()) {
                    operands.requireType(
                            name, part, Set.of(StoredType.S, StoredType.B)::contains, "a string or binary value");
                }
                return new Condition.BeginsWith<>(parts.get(0), parts.get(1));
            }
            case "contains" -> {
                List<Operand<V>> parts = distinct(name, operands.arguments(call, 2));
                return new Condition.Contains<>(parts.get(0), parts.get(1));
            }
            default -> throw misused(call);
        }
    }

    /** The type that a call of {@code attribute_type} names. */
    protected final StoredType testedType(Node.Call<V> call) {
        Node<V> node = operands.arguments(call, 2).get(1);
        operands.requireType("attribute_type", node, StoredType.S::equals, "a string");
        V code = operands.known(node);
        String text = code == null ? "" : values.string(code);
        return Stream.of(StoredType.values())
                .filter(type -> type.name().equals(text))
                .findFirst()
                .orElseThrow(() -> Refusal.TYPE_CODE.at(node.range(), text));
    }

    private List<Operand<V>> distinct(String operator, List<Node<V>> nodes) {
        List<Operand<V>> parts = each(nodes, this::operand);
        if (parts.get(0) instanceof Operand.Stored<V> first && parts.lastIndexOf(first) > 0) {
            throw Refusal.SELF_COMPARISON.at(nodes.get(parts.lastIndexOf(first)).range(), first.path(), operator);
        }
        return parts;
    }

    /** The operand that the node stands for. */
    protected Operand<V> operand(Node<V> node) {
        if (node instanceof Node.Call<V> call && call.name().equals("size")) {
            operands.arguments(call, 1);
            return new Operand.Size<>(operands.path(call));
        }
        Operand<V> simple = operands.simple(node);
        if (simple == null) {
            throw misused(node);
        }
        return simple;
    }

    private RefusedException misused(Node<V> node) {
        if (node instanceof Node.Operator<V> operator) {
            return Refusal.COMPUTED_CONDITION.at(node.range(), operator.name());
        }
        String name = ((Node.Call<V>) node).name();
        if (!FUNCTIONS.contains(name)) {
            return Refusal.UNKNOWN_FUNCTION.at(node.range(), name, String.join(", ", FUNCTIONS));
        }
        return (name.equals("size") ? Refusal.SIZE_AS_CONDITION : Refusal.CONDITION_AS_VALUE).at(node.range(), name);
    }

    /** Maps without a stream, whose frames would multiply the depth of the stack. */
    private <T> List<T> each(List<Node<V>> nodes, Function<Node<V>, T> convert) {
        List<T> converted = new ArrayList<>(nodes.size());
        for (Node<V> node : nodes) {
            converted.add(convert.apply(node));
        }
        return converted;
    }
}
