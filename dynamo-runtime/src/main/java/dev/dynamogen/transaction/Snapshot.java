package dev.dynamogen.transaction;

import java.util.Map;
import java.util.Optional;

/** What a {@link ReadTransaction} read. */
public final class Snapshot {
    private final Map<GetAction<?>, Optional<?>> items;

    Snapshot(Map<GetAction<?>, Optional<?>> items) {
        this.items = items;
    }

    /** The item that the action read, or empty when there was none. */
    @SuppressWarnings("unchecked") // The action's own codec decoded it.
    public <T> Optional<T> get(GetAction<T> action) {
        if (!items.containsKey(action)) {
            throw new IllegalArgumentException("The " + action
                    + " was not part of this transaction; use the same action object that the transaction was given");
        }
        return (Optional<T>) items.get(action);
    }
}
