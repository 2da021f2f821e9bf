package dev.dynamogen.plan;

import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.Operand;
import dev.dynamogen.schema.Limits;
import java.util.ArrayList;
import java.util.List;

/** Keeps conditions within what DynamoDB takes in one expression. */
public final class ExpressionSize {
    /** Each operator counts for so many bytes that the limit on bytes is reached before that on operators. */
    private static final int OPERATOR = Limits.EXPRESSION_BYTES / Limits.EXPRESSION_OPERATORS + 1;

    private static final int ALIAS = "#n999, ".length();
    private static final int STEP = "[2147483647]".length();

    private ExpressionSize() {}

    /** A size in bytes that the rendered condition stays within, with the word that joins it to another. */
    public static <V> long bound(Condition<V> condition) {
        long size = condition.children().isEmpty() ? 2 * OPERATOR + ALIAS : OPERATOR;
        for (Condition<V> child : condition.children()) {
            size += bound(child);
        }
        for (Operand<V> operand : condition.operands()) {
            size += ALIAS;
            if (operand instanceof Operand.Stored<V> stored) {
                size += (long) STEP * stored.path().steps().size();
            } else if (operand instanceof Operand.Size<V> measured) {
                size += OPERATOR + (long) STEP * measured.path().steps().size();
            }
        }
        return size;
    }

    /** How many operators and functions the rendered condition has. */
    static <V> int operators(Condition<V> condition) {
        int count = Math.max(1, condition.children().size() - 1);
        for (Condition<V> child : condition.children()) {
            count += operators(child);
        }
        return count
                + (int) condition.operands().stream()
                        .filter(operand -> operand instanceof Operand.Size<V>)
                        .count();
    }

    /** The same condition, with each {@code IN} that is too long split into several. */
    public static <V> Condition<V> withShortChoices(Condition<V> condition) {
        if (condition instanceof Condition.Not<V> not) {
            return withShortChoices(not.inner()).negate();
        }
        List<Condition<V>> parts = new ArrayList<>();
        if (condition instanceof Condition.In<V> in) {
            for (int from = 0; from < in.choices().size(); from += Limits.IN_OPERANDS) {
                parts.add(new Condition.In<>(
                        in.subject(),
                        in.choices()
                                .subList(
                                        from,
                                        Math.min(
                                                from + Limits.IN_OPERANDS,
                                                in.choices().size()))));
            }
            return Condition.any(parts);
        }
        for (Condition<V> child : condition.children()) {
            parts.add(withShortChoices(child));
        }
        return parts.isEmpty()
                ? condition
                : condition instanceof Condition.And<V> ? Condition.all(parts) : Condition.any(parts);
    }
}
