package dev.dynamogen.internal.write;

import dev.dynamogen.internal.batch.Backoff;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.write.TypedTable.Option;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.result.ItemNotFoundException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.TransactionConflictException;

/**
 * Loads an item, applies a function to it and saves the result, until no other write comes between.
 *
 * @param <T> the item type
 */
public final class Modification<T> {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** Longer waits would leave a busy item to the writers that have not had to wait. */
    private static final int DOUBLINGS = 4;

    private final TypedTable<T> target;
    private final UnaryOperator<T> change;
    private final boolean bulk;
    private final long start = System.nanoTime();
    private int waits;

    /** Whether the function left the item as it was, so that its outcome takes no write. */
    boolean idle;

    /** @param bulk whether it is part of a pass over the table, which outlasts throttling */
    Modification(TypedTable<T> target, UnaryOperator<T> change, boolean bulk) {
        // A refusal is tried again, so it must never hide a write that was made.
        Set<Option> options = target.has(Option.INCLUDE_EXPIRED) ? Set.of(Option.INCLUDE_EXPIRED) : Set.of();
        this.target = new TypedTable<>(target.session(), target.type(), target.declaredName(), options, null, null);
        this.change = Objects.requireNonNull(change, "change");
        this.bulk = bulk;
    }

    /** Modifies the item with the key, and gives it as it is then stored. */
    public static <T> Operation<T> of(TypedTable<T> target, Key<? extends T> key, UnaryOperator<T> change) {
        TypedTable<T> table = target.forCall();
        return new Modification<>(table, change, false)
                .load(key.attributes())
                .map(item -> item.orElseThrow(() -> new ItemNotFoundException(table.table(), key)));
    }

    private Operation<Optional<T>> load(Map<String, AttributeValue> key) {
        Operation<Optional<Map<String, AttributeValue>>> read = RawRows.get(target.table(), key);
        // In bulk work a reply arrives on one of the SDK's threads, where the function must not block. A pause leaves
        // it.
        return (bulk ? read.then(row -> Operation.pause(Duration.ZERO).map(paused -> row)) : read)
                .then(row -> row.isPresent() ? from(row.get()) : Operation.done(Optional.empty()));
    }

    /** Starts from a row that has just been read. It gives the item as it is then stored, or none when it is gone. */
    Operation<Optional<T>> from(Map<String, AttributeValue> row) {
        if (passesOver(row)) {
            return Operation.done(Optional.empty());
        }
        T item = target.codec().decode(row);
        Revision<T> read = new Revision<>(target, target.session().clock().instant(), item, row);
        Write<T> write = read.to(
                Objects.requireNonNull(change.apply(item), "The function must return the item, not null"), null);
        idle = write.isIdle();
        Operation<T> saved = bulk && !idle
                ? SingleWrite.made(write)
                        .map(reply -> Objects.requireNonNull(write.change().item()))
                : SingleWrite.stored(write);
        return saved.map(Optional::of).recover(failure -> {
            if (!isPassing(failure) || System.nanoTime() - start > PATIENCE.toNanos()) {
                throw failure;
            }
            return Backoff.after(Math.min(waits++, DOUBLINGS))
                    .then(waited -> load(write.key().get().attributes()));
        });
    }

    /** Whether the row is no item that it is about. */
    boolean passesOver(Map<String, AttributeValue> row) {
        return target.hasExpired(row)
                || (bulk && RawRows.isOfAnotherType(target.type().schema(), row));
    }

    /** Each of these is thrown only for a write that was certainly not made. */
    private boolean isPassing(RuntimeException failure) {
        return failure instanceof ConditionFailedException
                || failure instanceof TransactionConflictException
                || (bulk && failure instanceof DynamoDbException refusal && refusal.isThrottlingException());
    }
}
