package dev.dynamogen.internal.partiql;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ConditionEvaluator;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.plan.AttributeTest;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.plan.statement.Branches;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Gives the condition of a paged {@code SELECT} a form that DynamoDB takes whatever its values are. */
final class ReadableConditions {
    private ReadableConditions() {}

    /** A condition that every matching row meets. The source is null when its keys are not known. */
    static Condition<AttributeValue> of(
            Condition<AttributeValue> wanted, @Nullable TableOrIndex source, ValueModel<AttributeValue> values) {
        Condition<AttributeValue> where =
                wanted.hasTest(test -> !widened(test, true, values).equals(test))
                        ? wanted.mapTests(true, (test, positive) -> widened(test, positive, values))
                        : wanted;
        return source == null || where.isNever() ? where : byKey(where, source, values);
    }

    /**
     * A single test without what DynamoDB cannot take: it refuses a reversed range and an order of values that have
     * none, and will not give a second page when a parameter is a list or a map.
     *
     * @param unknown what a test that is left to the client counts as, which each {@code NOT} turns around
     */
    private static Condition<AttributeValue> widened(
            Condition<AttributeValue> condition, boolean unknown, ValueModel<AttributeValue> values) {
        boolean range = AttributeTest.isRange(condition);
        for (Operand<AttributeValue> operand : condition.operands()) {
            if (operand instanceof Operand.Value<AttributeValue> given
                    && range
                    && !values.type(given.value()).isScalar()) {
                return Condition.never();
            } else if (operand instanceof Operand.Value<AttributeValue> given
                    && values.meets(given.value(), value -> value.hasL() || value.hasM())) {
                return Condition.constant(unknown);
            }
        }
        boolean reversed = condition instanceof Condition.Between<AttributeValue> c
                && c.low() instanceof Operand.Value
                && c.high() instanceof Operand.Value
                && !new ConditionEvaluator<>(values)
                        .test(new Condition.Compare<>(c.low(), Comparison.LE, c.high()), Map.of());
        return reversed ? Condition.never() : condition;
    }

    /**
     * A read of given partitions as one key condition on each, when it is not that already: DynamoDB refuses
     * alternatives that turn out to overlap and an empty key, and need not read by key for two tests of a sort key.
     */
    private static Condition<AttributeValue> byKey(
            Condition<AttributeValue> where, TableOrIndex source, ValueModel<AttributeValue> values) {
        Branches<AttributeValue> branches = new Branches<>(source, where, values);
        if (branches.isScan() || branches.areTooMany() || (branches.areExact() && branches.areReadable())) {
            return where;
        }
        List<Operand<AttributeValue>> partitions = branches.partitions().stream()
                .filter(value -> source.hashKey().type() != values.type(value) || source.canHold(true, value, values))
                .<Operand<AttributeValue>>map(Operand.Value::new)
                .toList();
        List<Condition<AttributeValue>> parts = new ArrayList<>();
        parts.add(
                partitions.isEmpty()
                        ? Condition.never()
                        : new Condition.In<>(
                                new Operand.Stored<>(Path.of(source.hashKey().name())), partitions));
        boolean sorted = false;
        for (Condition<AttributeValue> part : where.conjuncts()) {
            AttributeTest<AttributeValue> test = AttributeTest.ofKey(part);
            boolean narrows = !sorted
                    && test != null
                    && source.isKey(test.path().root())
                    && !test.path().root().equals(source.hashKey().name())
                    && test.values().stream().allMatch(value -> source.canHold(false, value, values));
            sorted |= narrows;
            if (narrows || source.keysIn(part).isEmpty()) {
                parts.add(part);
            }
        }
        return Condition.all(parts);
    }
}
