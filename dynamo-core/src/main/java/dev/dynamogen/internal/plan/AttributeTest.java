package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A single test of one stored path against given values, which is the only kind that a key can serve.
 *
 * @param condition the test, with the path first
 * @param path what is tested
 * @param values what it is tested against
 * @param <V> the type of the values
 */
public record AttributeTest<V>(Condition<V> condition, Path path, List<V> values) {
    /**
     * One end of the values that a test matches.
     *
     * @param strict whether the value itself is outside
     */
    public record End<V>(AttributeTest<V> test, V value, boolean strict) {}

    /** The condition's parts, or null when it is of another kind. */
    public static <V> @Nullable AttributeTest<V> of(Condition<V> condition) {
        List<Operand<V>> operands = condition.operands();
        if (operands.isEmpty() || !(operands.get(0) instanceof Operand.Stored<V> subject)) {
            return null;
        }
        List<V> values = new ArrayList<>(operands.size() - 1);
        for (int i = 1; i < operands.size(); i++) {
            if (!(operands.get(i) instanceof Operand.Value<V> given)) {
                return null;
            }
            values.add(given.value());
        }
        return new AttributeTest<>(condition, subject.path(), values);
    }

    /** The same for only the tests that a key condition takes, whichever way round they are written. */
    public static <V> @Nullable AttributeTest<V> ofKey(Condition<V> given) {
        Condition<V> condition = given.subjectFirst();
        boolean fits =
                isRange(condition) || is(condition, Comparison.EQ) || condition instanceof Condition.BeginsWith<V>;
        AttributeTest<V> test = fits ? of(condition) : null;
        return test != null && test.path.isTopLevel() ? test : null;
    }

    /** Whether the condition is {@code =} or {@code IN}. */
    public static boolean isEquality(Condition<?> condition) {
        return condition instanceof Condition.In<?> || is(condition, Comparison.EQ);
    }

    /** Whether the condition is {@code BETWEEN} or a comparison that needs an order. */
    public static boolean isRange(Condition<?> condition) {
        return condition instanceof Condition.Between<?>
                || (condition instanceof Condition.Compare<?> c && c.operator().isRange());
    }

    public static boolean is(Condition<?> condition, Comparison operator) {
        return condition instanceof Condition.Compare<?> c && c.operator() == operator;
    }

    /** Whether it is one of the two tests that an absent attribute passes, each of which denies its {@linkplain Condition#opposite opposite}. */
    static boolean isDenial(Condition<?> test) {
        return is(test, Comparison.NE) || (test instanceof Condition.Exists<?> exists && !exists.present());
    }

    boolean isOn(String attribute) {
        return path.isTopLevel() && path.root().equals(attribute);
    }

    /** Whether it is a test with {@code =}. */
    public boolean isEquality() {
        return is(condition, Comparison.EQ);
    }

    /** Whether it is {@code begins_with}, so that its high end stands for all that begins with it. */
    public boolean isPrefix() {
        return condition instanceof Condition.BeginsWith<V>;
    }

    /** Its first value, which for most tests is the only one. */
    public V value() {
        return values.get(0);
    }

    /** Where the matching values begin, if anywhere. */
    public @Nullable End<V> low() {
        return end(-1, value());
    }

    /** Where they end, if anywhere. */
    public @Nullable End<V> high() {
        return end(1, values.get(values.size() - 1));
    }

    private @Nullable End<V> end(int side, V value) {
        Comparison operator = condition instanceof Condition.Compare<V> c ? c.operator() : Comparison.EQ;
        return operator.holds(side) ? null : new End<>(this, value, !operator.holds(0));
    }
}
