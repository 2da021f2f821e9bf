package dev.dynamogen.internal.write;

import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.request.EncodedItem;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What a write leaves in its row, and what it takes for granted about that row. A row may hold the same values in another
 * form, or hold more than the class maps, so when the premise alone fails, the change is made anew for the row that
 * DynamoDB returned.
 *
 * @param item the item as it is stored afterwards, when that is known beforehand
 * @param carried the encoded item, if it is put whole
 * @param actions those of its update expression
 * @param once whether making it twice could leave something else than making it once
 * @param refit gives the change for a stored row, or null when that row is in conflict with it
 * @param <T> the item type
 */
public record ItemChange<T>(
        @Nullable T item,
        List<EncodedItem> carried,
        List<UpdateAction<AttributeValue>> actions,
        boolean once,
        WriteCondition premise,
        Function<Map<String, AttributeValue>, @Nullable ItemChange<T>> refit) {

    /** The change of a write whose kind says it all. */
    public static <T> ItemChange<T> none() {
        return of(null, List.of(), false);
    }

    /** A change by these actions that takes nothing for granted. */
    public static <T> ItemChange<T> of(@Nullable T item, List<UpdateAction<AttributeValue>> actions, boolean once) {
        return new ItemChange<>(item, List.of(), actions, once, WriteCondition.NONE, row -> null);
    }

    static <T> ItemChange<T> put(T item, EncodedItem encoded) {
        return new ItemChange<>(item, List.of(encoded), List.of(), false, WriteCondition.NONE, row -> null);
    }

    /** The same change with a further premise. */
    ItemChange<T> assuming(WriteCondition more, Function<Map<String, AttributeValue>, @Nullable ItemChange<T>> anew) {
        return new ItemChange<>(item, carried, actions, once, premise.and(more), anew);
    }
}
