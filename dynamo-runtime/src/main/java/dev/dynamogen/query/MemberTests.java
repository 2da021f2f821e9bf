package dev.dynamogen.query;

import dev.dynamogen.expression.Condition;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.plan.Lowering;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Gives a single test of a member the meaning that it has in the query builder. For the runtime's statements. */
public final class MemberTests {
    private MemberTests() {}

    /** The test on what is stored, where null includes absence and absence counts as a default. It may be a constant. */
    public static <T> Condition<AttributeValue> lower(ItemType<T> type, Condition<AttributeValue> test) {
        return new Lowering<>(type.schema(), new StoredValues<>(type)).lower(test);
    }
}
