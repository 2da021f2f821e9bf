package dev.dynamogen.transaction;

import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.item.Key;

/**
 * One read of a {@link ReadTransaction}, made by a table's {@code actions()}.
 *
 * @param <T> the item type
 */
public final class GetAction<T> {
    final TypedTable<T> target;
    final Key<? extends T> key;

    /** Applications get one from a table's {@code actions()}. */
    public GetAction(TypedTable<T> target, Key<? extends T> key) {
        this.target = target;
        this.key = key;
    }

    @Override
    public String toString() {
        return "get of " + key + " in " + target.table();
    }
}
