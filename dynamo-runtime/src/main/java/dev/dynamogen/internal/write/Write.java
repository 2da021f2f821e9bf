package dev.dynamogen.internal.write;

import dev.dynamogen.internal.request.Attempts;
import dev.dynamogen.item.Key;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One write of one item, typed or a statement, ready to be sent alone, in a batch or in a transaction.
 *
 * @param what names it, for messages
 * @param table the deployed name of the table
 * @param target the table as the item's type sees it; null for raw attributes
 * @param needs what must hold, besides the premise of its change
 * @param mends how often it has been made anew after a refusal
 * @param <T> the item type
 */
public record Write<T>(
        Kind kind,
        Supplier<String> what,
        String table,
        @Nullable TypedTable<T> target,
        Supplier<Key<? extends T>> key,
        ItemChange<T> change,
        WriteCondition needs,
        int mends) {

    /** The call or statement that makes a write. */
    public enum Kind {
        STORE,
        OVERWRITE,
        CREATE,
        REPLACE,
        SAVE,
        UPDATE,
        UPSERT,
        REMOVE,
        CHECK,
        INSERT
    }

    /** Whether it is a save with nothing to change and no condition of the caller's. */
    boolean isIdle() {
        return kind == Kind.SAVE && change.actions().isEmpty() && needs.asked().isAlways();
    }

    /** All that must hold. */
    public WriteCondition condition() {
        return needs.and(change.premise());
    }

    /** What may follow an attempt at it whose reply was lost. */
    public Attempts.Resend resend(boolean returnsOld) {
        if (target != null && target.has(TypedTable.Option.AT_LEAST_ONCE)) {
            return Attempts.Resend.UNWATCHED;
        } else if (!needs.checksVersion() && (returnsOld || change.once())) {
            return Attempts.Resend.NEVER;
        }
        return kind == Kind.INSERT || !condition().stored().isAlways()
                ? Attempts.Resend.WATCHED
                : Attempts.Resend.UNWATCHED;
    }

    Write<T> needing(WriteCondition other) {
        return new Write<>(kind, what, table, target, key, change, other, mends);
    }

    Write<T> with(ItemChange<T> other, int mended) {
        return new Write<>(kind, what, table, target, key, other, needs, mended);
    }

    /** The write for this stored row; null when its premise is true of the row, or the row is in conflict with it. */
    @Nullable
    Write<T> fittedTo(Map<String, AttributeValue> stored) {
        ItemChange<T> fitted =
                change.premise().holdsFor(stored) ? null : change.refit().apply(stored);
        return fitted != null && fitted.premise().holdsFor(stored) ? with(fitted, mends + 1) : null;
    }

    /** The stored item, or none when it has expired. */
    public Map<String, AttributeValue> visible(Map<String, AttributeValue> stored) {
        return target != null && target.hasExpired(stored) ? Map.of() : stored;
    }

    @Override
    public String toString() {
        List<String> words = condition().words();
        return what.get() + (words.isEmpty() ? "" : " (needs " + String.join(" and ", words) + ")");
    }
}
