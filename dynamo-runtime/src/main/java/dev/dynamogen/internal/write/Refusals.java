package dev.dynamogen.internal.write;

import dev.dynamogen.internal.query.StoredConditions;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.write.Write.Kind;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.result.OutcomeUnknownException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.DuplicateItemException;

/** What follows when DynamoDB refuses a write: another attempt where the type promises one, or the truthful exception. */
public final class Refusals {
    /** How often one write is mended before its row counts as changing too fast. */
    private static final int MOST_MENDS = 16;

    private Refusals() {}

    /**
     * Removes what stood in the write's way although the caller cannot see it: an expired item, or a false premise. It
     * gives the write to send now, or none when the refusal stands.
     *
     * @param stored the item that failed the condition; empty when DynamoDB tells none, as for an {@code INSERT}
     */
    public static <T> Operation<Optional<Write<T>>> mend(Write<T> write, Map<String, AttributeValue> stored) {
        if (write.mends() >= MOST_MENDS) {
            return Operation.done(Optional.empty());
        }
        TypedTable<T> target = write.target();
        if (target != null && mayMeetExpired(target, write.kind(), stored)) {
            Optional<Write<T>> again = Optional.of(write.with(write.change(), write.mends() + 1));
            // An INSERT has now learnt that its key is taken. Any other write has yet to see the item that came since.
            Optional<Write<T>> ifLive = write.kind() == Kind.INSERT ? Optional.empty() : again;
            return SingleWrite.made(removalIfExpired(target, write))
                    .map(reply -> again)
                    .recover(ConditionFailedException.class, live -> Operation.done(ifLive));
        }
        boolean otherwiseHolds = stored.isEmpty() || write.needs().holdsFor(stored);
        return Operation.done(Optional.ofNullable(otherwiseHolds ? write.fittedTo(stored) : null));
    }

    /** Whether the write would create its item, and an expired one may be what holds the key. */
    private static boolean mayMeetExpired(TypedTable<?> target, Kind kind, Map<String, AttributeValue> stored) {
        return switch (kind) {
            case INSERT -> target.hidingBy() != null;
            case CREATE, UPSERT -> target.hidingBy() != null && target.hasExpired(stored);
            default -> false;
        };
    }

    private static <T> Write<T> removalIfExpired(TypedTable<T> target, Write<T> blocked) {
        ItemConditions<T> conditions =
                new ItemConditions<>(target, target.session().clock().instant());
        return new Write<>(
                Kind.REMOVE,
                blocked.what(),
                blocked.table(),
                target.with(TypedTable.Option.AT_LEAST_ONCE),
                blocked.key(),
                ItemChange.none(),
                WriteCondition.of(conditions.due().or(conditions.exists(false))),
                0);
    }

    /** The write for the row as it is now, whether or not it has been made since, if it has a premise and was not fitted yet. */
    static <T> Operation<Write<?>> fitted(Write<T> write) {
        if (write.change().premise().stored().isAlways() || write.mends() > 0) {
            return Operation.done(write);
        }
        return read(write).map(row -> row.isEmpty() ? write : Objects.requireNonNullElse(write.fittedTo(row), write));
    }

    /** The stored item that a refusal carries, or null when the failure is no refusal of a condition or a taken key. */
    public static @Nullable Map<String, AttributeValue> stored(RuntimeException failure) {
        return failure instanceof ConditionalCheckFailedException failed
                ? failed.item()
                : failure instanceof DuplicateItemException ? Map.of() : null;
    }

    /** The exception for a write that is known not to have been made. */
    public static RuntimeException certain(Write<?> write, RuntimeException failure) {
        if (!(failure instanceof ConditionalCheckFailedException failed)) {
            return failure;
        }
        Map<String, AttributeValue> current = write.visible(failed.item());
        String fault = spellingFault(write, current);
        return new ConditionFailedException(
                "DynamoDB refused the " + write + (fault == null ? "" : ". " + fault), current, failed);
    }

    /** Says so when the item failed the condition only for the way that a value is spelled; otherwise null. */
    public static @Nullable String spellingFault(Write<?> write, Map<String, AttributeValue> current) {
        TypedTable<?> target = write.target();
        return target == null || current.isEmpty()
                ? null
                : StoredConditions.spellingFault(target.type(), write.needs().asked(), current);
    }

    /** The exception for a write that an attempt without a reply may have made. */
    public static Operation<OutcomeUnknownException> unknown(Write<?> write, @Nullable RuntimeException failure) {
        Map<String, AttributeValue> stored = failure == null ? null : stored(failure);
        String why = stored != null
                ? ", and its condition failed when it was sent again, perhaps because it had been made"
                : "";
        Operation<Map<String, AttributeValue>> current =
                failure instanceof DuplicateItemException && write.target() != null
                        ? read(write)
                        : Operation.done(stored == null ? Map.of() : stored);
        return current.map(item -> new OutcomeUnknownException(
                "The " + write.what().get() + " may or may not have been made: its reply was lost" + why
                        + ". Read the item to find out, or use a transaction, which is made exactly once",
                write.visible(item),
                failure));
    }

    /** DynamoDB does not return the item that holds a taken key. Reading it is a courtesy, which need not be permitted. */
    private static Operation<Map<String, AttributeValue>> read(Write<?> write) {
        return Operation.send(RawRows.getting(write.table(), write.key().get().attributes()))
                .map(reply -> reply.item().orElse(Map.of()))
                .recover(failure -> Operation.done(Map.of()));
    }
}
