package dev.dynamogen.internal.query;

import dev.dynamogen.attribute.Where;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ConditionEvaluator;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest;
import dev.dynamogen.internal.plan.ExpressionSize;
import dev.dynamogen.internal.plan.KeyMemberTests;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.ValueConditions;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.spi.Internals;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Turns conditions on members into the conditions that a write sends. */
public final class StoredConditions {
    private static final ConditionEvaluator<AttributeValue> DYNAMO = new ConditionEvaluator<>(AttributeValues.MODEL);

    private StoredConditions() {}

    /**
     * What the item with this key must hold, as it is stored, to meet the condition. The result may be a constant.
     *
     * @throws IllegalArgumentException when DynamoDB cannot test it
     */
    public static <T> Condition<AttributeValue> lower(
            ItemType<T> type, Where<T> where, Map<String, AttributeValue> key) {
        return stored(type, new StoredValues(type).lower(Internals.of(where)), key);
    }

    /** The same for a condition that is lowered already. It holds for no item whose values fail the condition. */
    static <T> Condition<AttributeValue> stored(
            ItemType<T> type, Condition<AttributeValue> condition, Map<String, AttributeValue> key) {
        Condition<AttributeValue> full =
                condition.mapTests(true, (test, positive) -> single(type, test, positive, key, false));
        return ExpressionSize.leavesRoom(full)
                ? full
                : condition.mapTests(true, (test, positive) -> single(type, test, positive, key, true));
    }

    /**
     * Why a write failed although the values of the current item meet its condition, or null when they do not or
     * spelling played no part.
     *
     * @param asked the condition on members, as it was given
     */
    public static <T> @Nullable String spellingFault(
            ItemType<T> type, Condition<AttributeValue> asked, Map<String, AttributeValue> current) {
        StoredValues values = new StoredValues(type);
        ValueConditions<AttributeValue> byValue = values.byValue();
        Condition<AttributeValue> lowered = values.lower(asked);
        try {
            if (!byValue.concerns(lowered) || !new RowTests(type).of(lowered).test(current)) {
                return null;
            }
            Map<String, AttributeValue> key =
                    Key.from(type.schema().table(), current).attributes();
            if (DYNAMO.test(stored(type, lowered, key), current)) {
                return null;
            }
            Set<String> members = new LinkedHashSet<>();
            lowered.mapTests(true, (test, positive) -> {
                if (byValue.concerns(test)
                        && DYNAMO.test(single(type, test, positive, key, true), current)
                                != new RowTests(type).ofOwn(test).test(current)) {
                    test.forEachPath(path -> members.add(path.root()));
                }
                return test;
            });
            return "The item's values meet the condition, but DynamoDB cannot tell that from the spelling of "
                    + String.join(" and ", members)
                    + ". Load and store the item to give it the usual spelling, or test it in Java and write it under a @Version.";
        } catch (MappingException | IllegalArgumentException untestable) {
            return null;
        }
    }

    private static <T> Condition<AttributeValue> single(
            ItemType<T> type,
            Condition<AttributeValue> test,
            boolean positive,
            Map<String, AttributeValue> key,
            boolean sparing) {
        ItemSchema schema = type.schema();
        Path path = test.paths().get(0);
        String member = path.root();
        boolean inKey = MemberPaths.isInKey(schema, member);
        if (isSettledByKey(schema, test)) {
            return settledByKey(type, test, key);
        } else if (MemberPaths.isUnorderedRange(schema, test)) {
            throw new IllegalArgumentException(
                    path
                            + " is not stored in the order of its values, so DynamoDB cannot test a range of it in a write; test it for equality");
        }
        StoredValues values = new StoredValues(type);
        Condition<AttributeValue> near = values.byValue().forWrite(test, positive, sparing);
        if (!inKey) {
            return ExpressionSize.withShortChoices(near);
        }
        // A key that is spelled as the value is written has that value, so equality can do without what the key cannot
        // tell.
        boolean unequal = test instanceof Condition.Compare<AttributeValue> c && c.operator() == Comparison.NE;
        Condition<AttributeValue> written = KeyMemberTests.onKeys(member, test, values);
        boolean isEnough = unequal ? !positive : positive && AttributeTest.isEquality(test);
        if (!isEnough || near.equals(test)) {
            return ExpressionSize.withShortChoices(
                    near.mapTests(true, (part, wanted) -> KeyMemberTests.onKeys(member, part, values)));
        }
        Condition<AttributeValue> others = near.mapTests(
                positive,
                (part, wanted) -> Objects.requireNonNullElse(
                        KeyMemberTests.onKeysOrNull(member, part, values), Condition.constant(!wanted)));
        return unequal ? written.and(others) : written.or(others);
    }

    /** Whether a single test is of a member that is stored only inside the primary key. */
    static boolean isSettledByKey(ItemSchema schema, Condition<AttributeValue> test) {
        String member = test.paths().get(0).root();
        return MemberPaths.isInKey(schema, member)
                && schema.table()
                        .isKey(MemberPaths.sources(schema, null, member).get(0));
    }

    /** The primary key gives the member's value, so only the item's existence is left to test. */
    private static <T> Condition<AttributeValue> settledByKey(
            ItemType<T> type, Condition<AttributeValue> test, Map<String, AttributeValue> key) {
        Predicate<Map<String, AttributeValue>> holds = new RowTests(type).ofOwn(test);
        boolean ifStored = holds.test(key);
        if (ifStored == holds.test(Map.of())) {
            return ifStored ? Condition.always() : Condition.never();
        }
        return new Condition.Exists<>(
                Path.of(type.schema().table().partitionKey().name()), ifStored);
    }
}
