package dev.dynamogen.attribute;

import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.UpdateAction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A change to one place in an item.
 *
 * @param <T> the item type
 */
@SuppressWarnings("UnusedTypeParameter") // It ties the change to items of that type.
public final class Update<T> {
    private final List<UpdateAction<AttributeValue>> actions;

    private final Map<String, Condition<AttributeValue>> guards;

    private Update(List<UpdateAction<AttributeValue>> actions, Map<String, Condition<AttributeValue>> guards) {
        this.actions = actions;
        this.guards = guards;
    }

    static <T> Update<T> of(UpdateAction<AttributeValue> action) {
        return new Update<>(List.of(action), Map.of());
    }

    static <T> Update<T> nothing() {
        return new Update<>(List.of(), Map.of());
    }

    Update<T> needing(Condition<AttributeValue> condition, String words) {
        Map<String, Condition<AttributeValue>> more = new LinkedHashMap<>(guards);
        more.put(words, condition);
        return new Update<>(actions, more);
    }

    /** What the stored item must meet for the result to be right, each under its description. */
    public Map<String, Condition<AttributeValue>> guards() {
        return guards;
    }

    /** What it does to the stored item; nothing when, say, it adds an empty set. */
    public List<UpdateAction<AttributeValue>> actions() {
        return actions;
    }
}
