package dev.dynamogen.table;

import dev.dynamogen.attribute.Where;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.internal.write.Write;
import dev.dynamogen.internal.write.Writes;
import dev.dynamogen.item.Key;
import dev.dynamogen.transaction.GetAction;
import dev.dynamogen.transaction.ReadTransaction;
import dev.dynamogen.transaction.WriteAction;
import java.util.Objects;
import java.util.function.Function;

/**
 * Makes the actions of transactions on one table. An action is encoded and checked when it is made, and does nothing
 * until its transaction is committed.
 *
 * @param <T> the item type
 */
public final class TableActions<T> extends ItemWrites<T, WriteAction<T>> {
    TableActions(TypedTable<T> target) {

        super(target);
    }

    @Override
    WriteAction<T> make(Function<Writes<T>, Write<T>> write) {
        return new WriteAction<>(target, write);
    }

    /** Removes the item with the key, if there is one. */
    public WriteAction<T> remove(Key<? extends T> key) {
        return make(writes -> writes.remove(key, null));
    }

    /** Removes the item with the key if it meets the condition. */
    public WriteAction<T> remove(Key<? extends T> key, Where<T> condition) {
        return make(writes -> writes.remove(key, Objects.requireNonNull(condition)));
    }

    /** Removes the item, checking its version. */
    public WriteAction<T> remove(T item) {
        return make(writes -> writes.removeItem(item, null));
    }

    /** Removes the item if it meets the condition, checking its version. */
    public WriteAction<T> remove(T item, Where<T> condition) {
        return make(writes -> writes.removeItem(item, Objects.requireNonNull(condition)));
    }

    /** Changes nothing, but cancels the transaction unless the item with the key meets the condition. */
    public WriteAction<T> check(Key<? extends T> key, Where<T> condition) {
        return make(writes -> writes.check(key, Objects.requireNonNull(condition)));
    }

    /** Reads the item with the key as part of a {@link ReadTransaction}. */
    public GetAction<T> get(Key<? extends T> key) {
        return new GetAction<>(target, key);
    }
}
