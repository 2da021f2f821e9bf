package dev.dynamogen.result;

import dev.dynamogen.item.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A batch ended with work left: DynamoDB kept leaving entries unprocessed, or a request failed after earlier ones had
 * been applied, in which case the SDK's exception is the cause.
 */
public final class BatchIncompleteException extends RuntimeException {
    private final transient List<?> unprocessed;

    /** For the entries left of a batch on this table. */
    public BatchIncompleteException(String table, List<?> unprocessed, @Nullable RuntimeException cause) {
        super(
                "A batch on " + table + " ended with " + unprocessed.size() + " entries unprocessed: "
                        + (cause == null ? "DynamoDB took none of them in several attempts" : cause.getMessage()),
                cause);
        this.unprocessed = List.copyOf(unprocessed);
    }

    /**
     * Everything that is left, ready to be passed to the same method again.
     *
     * @param <E> the item type after {@code storeAll}; its {@link Key} after {@code removeAll} and {@code loadAll}
     */
    @SuppressWarnings("unchecked") // An exception cannot have a type parameter.
    public <E> List<E> unprocessed() {
        return (List<E>) unprocessed;
    }
}
