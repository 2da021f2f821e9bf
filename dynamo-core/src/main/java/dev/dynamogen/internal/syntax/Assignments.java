package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.schema.StoredType;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * Turns the right side of a {@code SET} into an {@link Operand}, and refuses what DynamoDB refuses there.
 *
 * @param <V> the type of the values
 */
final class Assignments<V> {
    private final Operands<V> operands;

    /** Whether this is PartiQL, where a sum can have sums in it. */
    private final boolean partiql;

    Assignments(Operands<V> operands, boolean partiql) {
        this.operands = operands;
        this.partiql = partiql;
    }

    Operand<V> of(Node<V> node) {
        if (node instanceof Node.Operator<V> sum
                && (sum.name().equals("+") || sum.name().equals("-"))) {
            sum.operands().forEach(part -> operands.requireType(sum.name(), part, StoredType.N::equals, "numbers"));
            Function<Node<V>, Operand<V>> side = partiql ? this::of : this::operand;
            return new Operand.Arithmetic<>(
                    side.apply(sum.operands().get(0)),
                    sum.name().equals("-"),
                    side.apply(sum.operands().get(1)));
        }
        return operand(node);
    }

    private Operand<V> operand(Node<V> node) {
        if (node instanceof Node.Operator<V> operator) {
            throw Refusal.ASSIGNED_OPERATOR.at(node.range(), operator.name());
        } else if (node instanceof Node.Call<V> call) {
            return function(call);
        }
        return Objects.requireNonNull(operands.simple(node));
    }

    private Operand<V> function(Node.Call<V> call) {
        if (call.name().equals("if_not_exists")) {
            Node<V> fallback = operands.arguments(call, 2).get(1);
            return new Operand.IfNotExists<>(operands.path(call), operand(fallback));
        } else if (call.name().equals("list_append")) {
            List<Node<V>> lists = operands.arguments(call, 2);
            lists.forEach(list -> operands.requireType(call.name(), list, StoredType.L::equals, "lists"));
            for (Node<V> list : lists) {
                if (!partiql
                        && list instanceof Node.Call<V> inner
                        && inner.name().equals(call.name())) {
                    throw Refusal.NESTED_APPEND.at(inner.range(), call.name());
                }
            }
            return new Operand.ListAppend<>(operand(lists.get(0)), operand(lists.get(1)));
        }
        throw Refusal.ASSIGNED_FUNCTION.at(call.range(), call.name());
    }
}
