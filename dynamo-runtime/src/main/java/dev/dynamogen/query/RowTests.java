package dev.dynamogen.query;

import dev.dynamogen.attribute.Place;
import dev.dynamogen.attribute.ValueOrder;
import dev.dynamogen.codec.AttributeValues;
import dev.dynamogen.expression.Comparison;
import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.ConditionEvaluator;
import dev.dynamogen.expression.Operand;
import dev.dynamogen.expression.Path;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.plan.Members;
import dev.dynamogen.schema.AttributeSchema;
import dev.dynamogen.schema.AttributeSchema.Trait;
import dev.dynamogen.schema.DerivedKey;
import dev.dynamogen.schema.ItemSchema;
import dev.dynamogen.schema.StoredType;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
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
        return row -> test.test(withKeyMembers(row));
    }

    /** Whether a single test holds when its subject is the value. */
    boolean holds(Condition<AttributeValue> test, Path subject, AttributeValue value) {
        AttributeValue root = value;
        for (int i = subject.steps().size() - 1; i >= 0; i--) {
            Path.Step step = subject.steps().get(i);
            root = step instanceof Path.Field field
                    ? AttributeValue.createM(Map.of(field.name(), root))
                    : AttributeValue.builder()
                            .l(Collections.nCopies(((Path.Element) step).index() + 1, root))
                            .build();
        }
        return compile(test).test(Map.of(subject.root(), root));
    }

    private Predicate<Map<String, AttributeValue>> compile(Condition<AttributeValue> condition) {
        if (!Members.hasUnorderedRange(type.schema(), condition)) {
            return row -> DYNAMO.test(condition, row);
        }
        List<Predicate<Map<String, AttributeValue>>> parts =
                condition.children().stream().map(this::compile).toList();
        if (condition instanceof Condition.And) {
            return row -> parts.stream().allMatch(part -> part.test(row));
        } else if (condition instanceof Condition.Or) {
            return row -> parts.stream().anyMatch(part -> part.test(row));
        }
        return condition instanceof Condition.Not ? parts.get(0).negate() : rangeOfValues(condition);
    }

    private Predicate<Map<String, AttributeValue>> rangeOfValues(Condition<AttributeValue> range) {
        List<Operand<AttributeValue>> operands = range.operands();
        Place<?> place = new StoredValues<>(type).place(((Operand.Stored<AttributeValue>) operands.get(0)).path());
        List<Comparison> operators = range instanceof Condition.Compare<AttributeValue> c
                ? List.of(c.operator())
                : List.of(Comparison.GE, Comparison.LE);
        return row -> {
            Object subject = decode(place, operands.get(0), row);
            for (int i = 0; i < operators.size(); i++) {
                Object end = decode(place, operands.get(i + 1), row);
                if (subject == null || end == null || !operators.get(i).holds(ValueOrder.compare(subject, end))) {
                    return false;
                }
            }
            return true;
        };
    }

    private static @Nullable Object decode(
            Place<?> place, Operand<AttributeValue> operand, Map<String, AttributeValue> row) {
        AttributeValue stored = operand instanceof Operand.Value<AttributeValue> given
                ? given.value()
                : operand instanceof Operand.Stored<AttributeValue> at
                        ? AttributeValues.MODEL.find(row, at.path())
                        : null;
        return stored == null || stored.type() == AttributeValue.Type.NUL ? null : place.read(stored);
    }

    /** The row with an attribute for each member that is stored only inside its keys. */
    Map<String, AttributeValue> withKeyMembers(Map<String, AttributeValue> row) {
        ItemSchema schema = type.schema();
        if (schema.derivedKeys().isEmpty()) {
            return row;
        }
        Map<String, AttributeValue> whole = new HashMap<>(row);
        for (DerivedKey key : schema.derivedKeys()) {
            AttributeValue stored = row.get(key.attribute());
            String[] parts =
                    stored == null || stored.s() == null ? null : key.template().parse(stored.s());
            for (int i = 0; parts != null && i < parts.length; i++) {
                AttributeSchema member =
                        schema.attribute(key.template().slots().get(i).attribute());
                if (member != null && member.is(Trait.IN_KEY)) {
                    whole.put(member.name(), scalar(member.shape().type(), parts[i]));
                }
            }
        }
        return whole;
    }

    private static AttributeValue scalar(@Nullable StoredType type, String text) {
        if (type == StoredType.BOOL) {
            return AttributeValue.createBool(Boolean.valueOf(text));
        }
        return type == StoredType.N ? AttributeValue.createN(text) : AttributeValue.createS(text);
    }
}
