package dev.dynamogen.query;

import dev.dynamogen.attribute.Place;
import dev.dynamogen.codec.AttributeValues;
import dev.dynamogen.expression.Comparison;
import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.ConditionEvaluator;
import dev.dynamogen.expression.Operand;
import dev.dynamogen.expression.Path;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.plan.Members;
import dev.dynamogen.plan.Probe;
import dev.dynamogen.schema.Limits;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Tests stored rows in the client. It does what DynamoDB does, and also sees the members that stand only in keys and
 * orders by value what is not stored in order.
 *
 * @param <T> the item type
 */
record RowTests<T>(ItemType<T> type) {
    private static final ConditionEvaluator<AttributeValue> DYNAMO = new ConditionEvaluator<>(AttributeValues.MODEL);

    /** The test of stored rows for a lowered condition. */
    Predicate<Map<String, AttributeValue>> of(Condition<AttributeValue> condition) {
        Predicate<Map<String, AttributeValue>> test = compile(condition);
        return row -> test.test(KeyMembers.addedTo(row, type.schema()));
    }

    /** Whether a single test holds when its subject is the value. */
    boolean holds(Condition<AttributeValue> test, Path subject, AttributeValue value) {
        AttributeValue root = value;
        for (int i = subject.steps().size() - 1; i >= 0; i--) {
            Path.Step step = subject.steps().get(i);
            root = step instanceof Path.Field field
                    ? AttributeValue.createM(Map.of(field.name(), root))
                    : AttributeValue.createL(Collections.nCopies(
                            Math.min(((Path.Element) step).index(), Limits.ITEM_BYTES) + 1, root));
        }
        return compile(test).test(Map.of(subject.root(), root));
    }

    private Predicate<Map<String, AttributeValue>> compile(Condition<AttributeValue> condition) {
        List<Predicate<Map<String, AttributeValue>>> parts =
                condition.children().stream().map(this::compile).toList();
        if (condition instanceof Condition.And) {
            return row -> !anyIs(false, parts, row);
        } else if (condition instanceof Condition.Or) {
            return row -> anyIs(true, parts, row);
        } else if (condition instanceof Condition.Not) {
            return parts.get(0).negate();
        }
        Probe<AttributeValue> probe = Probe.of(condition);
        if (probe != null && condition instanceof Condition.In) {
            return among(probe);
        } else if (Members.isUnorderedRange(type.schema(), condition)) {
            return rangeOfValues(condition);
        }
        return row -> DYNAMO.test(condition, row);
    }

    private static boolean anyIs(
            boolean outcome, List<Predicate<Map<String, AttributeValue>>> parts, Map<String, AttributeValue> row) {
        for (Predicate<Map<String, AttributeValue>> part : parts) {
            if (part.test(row) == outcome) {
                return true;
            }
        }
        return false;
    }

    /** A choice that is left to the client can be of any length, so it is looked up rather than searched. */
    private static Predicate<Map<String, AttributeValue>> among(Probe<AttributeValue> choice) {
        Set<String> choices = choice.values().stream().map(ValueText::of).collect(Collectors.toSet());
        return row -> {
            AttributeValue stored = AttributeValues.MODEL.find(row, choice.path());
            return stored != null && choices.contains(ValueText.of(stored));
        };
    }

    private Predicate<Map<String, AttributeValue>> rangeOfValues(Condition<AttributeValue> range) {
        List<Operand<AttributeValue>> operands = range.operands();
        Place<?> place = new StoredValues<>(type).place(((Operand.Stored<AttributeValue>) operands.get(0)).path());
        List<Comparison> operators = range instanceof Condition.Compare<AttributeValue> c
                ? List.of(c.operator())
                : List.of(Comparison.GE, Comparison.LE);
        return row -> {
            AttributeValue subject = value(operands.get(0), row);
            for (int i = 0; i < operators.size(); i++) {
                AttributeValue end = value(operands.get(i + 1), row);
                if (subject == null || end == null || !operators.get(i).holds(place.compareByValue(subject, end))) {
                    return false;
                }
            }
            return true;
        };
    }

    private static @Nullable AttributeValue value(Operand<AttributeValue> operand, Map<String, AttributeValue> row) {
        AttributeValue stored = operand instanceof Operand.Value<AttributeValue> given
                ? given.value()
                : operand instanceof Operand.Stored<AttributeValue> at
                        ? AttributeValues.MODEL.find(row, at.path())
                        : null;
        return stored == null || stored.type() == AttributeValue.Type.NUL ? null : stored;
    }
}
