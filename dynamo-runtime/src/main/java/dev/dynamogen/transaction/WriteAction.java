package dev.dynamogen.transaction;

import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.internal.write.Write;
import dev.dynamogen.internal.write.WriteExpressions;
import dev.dynamogen.internal.write.Writes;
import dev.dynamogen.item.Key;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.ConditionCheck;
import software.amazon.awssdk.services.dynamodb.model.Delete;
import software.amazon.awssdk.services.dynamodb.model.Put;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.Update;

/**
 * One action of a {@link Transaction}, made by a table's {@code actions()}.
 *
 * @param <T> the item type
 */
public final class WriteAction<T> {
    final TypedTable<T> target;
    private final Function<Writes<T>, Write<T>> recipe;
    private final Writes<T> writes;
    private final Write<T> made;

    /** The write that was committed last, which a token's time may have changed. */
    private volatile Write<T> write;

    private volatile List<?> lastCommit = List.of();

    /** Applications get one from a table's {@code actions()}. */
    public WriteAction(TypedTable<T> target, Function<Writes<T>, Write<T>> recipe) {
        this.target = target;
        this.recipe = recipe;
        this.writes = new Writes<>(target);
        this.made = recipe.apply(writes);
        this.write = made;
    }

    /**
     * The write to commit, as it was made or else as of the given time. Under the token of the last commit it is the write that
     * was sent then, which may have been fitted to the stored row.
     */
    Write<T> at(@Nullable Instant time, @Nullable String token) {
        List<?> commit = Arrays.asList(time, token);
        if (token == null || !commit.equals(lastCommit)) {
            Writes<T> then = time == null ? writes : new Writes<>(target, time);
            Write<T> fresh = time == null ? made : recipe.apply(then);
            write = token == null ? fresh : then.underToken(fresh);
            lastCommit = commit;
        }
        return write;
    }

    /** Notes the form in which its write is sent. */
    @SuppressWarnings("unchecked") // It is this action's own write.
    void sending(Write<?> sent) {
        write = (Write<T>) sent;
    }

    /** The key of the item that it acts on. */
    public Key<? extends T> key() {
        return write.key().get();
    }

    /**
     * The item as a {@code store}, {@code create}, {@code replace} or {@code save} stores it, with its new version and timestamps.
     *
     * @throws IllegalStateException for other actions, as DynamoDB returns no items from a transaction
     */
    public T item() {
        T item = write.change().item();
        if (item != null) {
            return item;
        }
        throw new IllegalStateException(
                "DynamoDB returns no items from a transaction, so item() works only on an action that stores a whole item, not on the "
                        + write + "; read the item after the commit");
    }

    static <T> TransactWriteItem toRequest(Write<T> write) {
        WriteExpressions text = WriteExpressions.of(write);
        TransactWriteItem.Builder request = TransactWriteItem.builder();
        if (!write.change().carried().isEmpty()) {
            request.put(text.fill(Put.builder(), write).build());
        } else if (write.kind() == Write.Kind.REMOVE) {
            request.delete(text.fill(Delete.builder(), write).build());
        } else if (text.update() != null) {
            request.update(text.fill(Update.builder(), write).build());
        } else if (write.kind() == Write.Kind.UPSERT) {
            throw new IllegalArgumentException("In a transaction, DynamoDB needs something to change for the " + write
                    + "; set an attribute in it");
        } else {
            request.conditionCheck(text.fill(ConditionCheck.builder(), write).build());
        }
        return request.build();
    }

    /** What it does, to which key, and what it needs. */
    @Override
    public String toString() {
        return write.toString();
    }
}
