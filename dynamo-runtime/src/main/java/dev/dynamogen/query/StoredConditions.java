package dev.dynamogen.query;

import dev.dynamogen.attribute.Where;
import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.Path;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.plan.ExpressionSize;
import dev.dynamogen.plan.KeyMemberTests;
import dev.dynamogen.plan.Lowering;
import dev.dynamogen.plan.Members;
import dev.dynamogen.schema.ItemSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Turns conditions on members into the conditions that a write sends. */
public final class StoredConditions {
    private StoredConditions() {}

    /**
     * What the item with this key must hold, as it is stored, to meet the condition. The result may be a constant.
     *
     * @throws IllegalArgumentException when DynamoDB cannot test it
     */
    public static <T> Condition<AttributeValue> lower(
            ItemType<T> type, Where<T> where, Map<String, AttributeValue> key) {
        return stored(type, new Lowering<>(type.schema(), new StoredValues<>(type)).lower(where.condition()), key);
    }

    /** The same for a condition that is lowered already. */
    static <T> Condition<AttributeValue> stored(
            ItemType<T> type, Condition<AttributeValue> condition, Map<String, AttributeValue> key) {
        if (condition instanceof Condition.Not<AttributeValue> not) {
            return stored(type, not.inner(), key).negate();
        } else if (condition instanceof Condition.And || condition instanceof Condition.Or) {
            List<Condition<AttributeValue>> parts = new ArrayList<>();
            condition.children().forEach(part -> parts.add(stored(type, part, key)));
            return condition instanceof Condition.And ? Condition.all(parts) : Condition.any(parts);
        }
        return ExpressionSize.withShortChoices(single(type, condition, key));
    }

    private static <T> Condition<AttributeValue> single(
            ItemType<T> type, Condition<AttributeValue> test, Map<String, AttributeValue> key) {
        ItemSchema schema = type.schema();
        List<Path> paths = new ArrayList<>(1);
        test.forEachPath(paths::add);
        String member = paths.get(0).root();
        boolean inKey = Members.isInKey(schema, member);
        if (inKey && key.containsKey(Members.sources(schema, null, member).get(0))) {
            return settledByKey(type, test, key);
        } else if (Members.isUnorderedRange(schema, test)) {
            throw new IllegalArgumentException(
                    paths.get(0)
                            + " is not stored in the order of its values, so DynamoDB cannot test a range of it in a write; test it for equality");
        }
        return inKey ? KeyMemberTests.onKeys(schema, member, test, new StoredValues<>(type)) : test;
    }

    /** The primary key gives the member's value, so only the item's existence is left to test. */
    private static <T> Condition<AttributeValue> settledByKey(
            ItemType<T> type, Condition<AttributeValue> test, Map<String, AttributeValue> key) {
        Predicate<Map<String, AttributeValue>> holds = new RowTests<>(type).of(test);
        boolean ifStored = holds.test(key);
        if (ifStored == holds.test(Map.of())) {
            return ifStored ? Condition.always() : Condition.never();
        }
        return new Condition.Exists<>(
                Path.of(type.schema().table().partitionKey().name()), ifStored);
    }
}
