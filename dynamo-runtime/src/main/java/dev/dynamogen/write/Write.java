package dev.dynamogen.write;

import dev.dynamogen.expression.Aliases;
import dev.dynamogen.expression.UpdateAction;
import dev.dynamogen.item.Key;
import dev.dynamogen.request.EncodedItem;
import dev.dynamogen.request.Expressions;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ReturnValuesOnConditionCheckFailure;

/**
 * One write, ready to be sent alone or in a transaction.
 *
 * @param verb the method that made it, for messages
 * @param table the deployed name of the table
 * @param key gives the item's key
 * @param change what it does
 * @param needs what must hold
 * @param <T> the item type
 */
public record Write<T>(String verb, String table, Supplier<Key<? extends T>> key, Change<T> change, Needs needs) {

    /** What a write does to its item. */
    public sealed interface Change<T> {}

    /** Replaces it with {@code item}. */
    public record Put<T>(T item, EncodedItem encoded) implements Change<T> {}

    /** Changes parts of it, and may create it if {@code upsert}. */
    public record Modify<T>(List<UpdateAction<AttributeValue>> actions, boolean upsert) implements Change<T> {}

    /** Removes it. */
    public record Delete<T>() implements Change<T> {}

    /** Leaves it as it is. */
    public record Check<T>() implements Change<T> {}

    /** The encoded items that stand in its request. */
    public List<EncodedItem> carried() {
        return change instanceof Put<T> put ? List.of(put.encoded()) : List.of();
    }

    /** Its expressions, as text and aliases. */
    public Rendered render() {
        List<UpdateAction<AttributeValue>> actions = change instanceof Modify<T> modify ? modify.actions() : List.of();
        if (actions.isEmpty() && needs.condition().isAlways()) {
            return Rendered.NOTHING;
        }
        Aliases<AttributeValue> aliases = Expressions.aliases();
        String update = actions.isEmpty() ? null : aliases.update(actions);
        String condition = needs.condition().isAlways() ? null : aliases.condition(needs.condition());
        return new Rendered(update, condition, Expressions.names(aliases), Expressions.values(aliases));
    }

    /** The fields that every kind of write request has for expressions; null where there is nothing to send. */
    public record Rendered(
            @Nullable String update,
            @Nullable String condition,
            @Nullable Map<String, String> names,
            @Nullable Map<String, AttributeValue> values) {
        static final Rendered NOTHING = new Rendered(null, null, null, null);

        /** Asks for the current item when there is a condition that could fail. */
        public @Nullable ReturnValuesOnConditionCheckFailure onFailure() {
            return condition == null ? null : ReturnValuesOnConditionCheckFailure.ALL_OLD;
        }
    }

    @Override
    public String toString() {
        return verb + " of " + key.get() + " in " + table
                + (needs.words().isEmpty() ? "" : " (needs " + String.join(" and ", needs.words()) + ")");
    }
}
