package dev.dynamogen.attribute;

import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.UpdateAction;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A change to one place in an item.
 *
 * @param <T> the item type
 */
@SuppressWarnings("UnusedTypeParameter") // It ties the change to items of that type.
public final class Update<T> {
    private final List<UpdateAction<AttributeValue>> actions;

    private final Condition<AttributeValue> guard;

    private Update(List<UpdateAction<AttributeValue>> actions, Condition<AttributeValue> guard) {
        this.actions = actions;
        this.guard = guard;
    }

    static <T> Update<T> of(UpdateAction<AttributeValue> action) {
        return new Update<>(List.of(action), Condition.always());
    }

    static <T> Update<T> nothing() {
        return new Update<>(List.of(), Condition.always());
    }

    Update<T> guardedBy(Condition<AttributeValue> condition) {
        return new Update<>(actions, condition);
    }

    /** What the stored item must meet for the result to fit its member's type. */
    public Condition<AttributeValue> guard() {
        return guard;
    }

    /** What it does to the stored item; nothing when, say, it adds an empty set. */
    public List<UpdateAction<AttributeValue>> actions() {
        return actions;
    }
}
