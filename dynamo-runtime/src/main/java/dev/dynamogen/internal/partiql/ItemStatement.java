package dev.dynamogen.internal.partiql;

import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.Statement.Verb;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.internal.write.GuardedUpdate;
import dev.dynamogen.internal.write.ItemChange;
import dev.dynamogen.internal.write.ItemConditions;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.internal.write.Write;
import dev.dynamogen.internal.write.WriteCondition;
import dev.dynamogen.item.ItemType;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DuplicateItemException;

/**
 * A statement about one item, ready to be sent alone, in a batch or in a transaction.
 *
 * @param stored the statement about what is stored, but for a write's own condition and actions
 * @param write the same {@link Write} that a typed call would make, so that one set of rules holds for both; null for a read
 * @param consistent whether a read must be strongly consistent
 * @param result makes the statement's result
 * @param <R> the type of that result
 */
public record ItemStatement<R extends @Nullable Object>(
        BoundPartiql binding,
        Statement<AttributeValue> stored,
        @Nullable Write<?> write,
        boolean consistent,
        Function<Outcome, R> result) {

    /** The write of a statement about what is stored, at this time. */
    public static <T> Write<T> write(
            BoundPartiql binding, @Nullable ItemType<T> type, Statement<AttributeValue> stored, Instant now) {
        Write.Kind kind = switch (stored.verb()) {
            case INSERT -> Write.Kind.INSERT;
            case UPDATE -> Write.Kind.UPDATE;
            case DELETE -> Write.Kind.REMOVE;
            case EXISTS, SELECT -> Write.Kind.CHECK;
        };
        ItemChange<T> change = kind == Write.Kind.UPDATE ? GuardedUpdate.of(type, stored.actions()) : ItemChange.none();
        TypedTable<T> target = type == null ? null : new TypedTable<>(binding.session(), type, stored.table());
        WriteCondition needs = target == null || stored.verb() == Verb.INSERT
                ? WriteCondition.of(stored.where())
                : new ItemConditions<>(target, now)
                        .where(stored.where(), binding.written().where(), stored.verb() == Verb.DELETE);
        return new Write<>(
                kind,
                () -> "statement " + binding,
                binding.table(),
                target,
                () -> binding.key(stored),
                change,
                needs,
                0);
    }

    /** The same statement for the write that its own was mended to. */
    public ItemStatement<R> as(Write<?> mended) {
        return new ItemStatement<>(binding, stored, mended, consistent, result);
    }

    public StatementText<AttributeValue> text() {
        if (write == null) {
            return binding.text(stored);
        }
        Statement<AttributeValue> sent = stored.withWhere(write.condition().stored());
        return binding.text(
                stored.verb() == Verb.UPDATE ? sent.withActions(write.change().actions()) : sent);
    }

    /** What tells its item from all others, when the table's key is known. */
    public @Nullable Object address() {
        return binding.type() == null ? null : List.of(binding.table(), binding.key(stored));
    }

    public boolean returnsOld() {
        Statement.Returning returning = stored.options().returning();
        return returning != null && returning.old();
    }

    /** Its result for what DynamoDB returned. An expired item that a {@code DELETE} removed was not there. */
    public Supplier<R> resultOf(@Nullable Map<String, AttributeValue> item) {
        Outcome outcome =
                Outcome.of(item != null && write != null && stored.verb() == Verb.DELETE ? write.visible(item) : item);
        return () -> result.apply(outcome);
    }

    /** Whether the refusal gives it the outcome {@link Outcome#DUPLICATE}, rather than a failure. */
    public boolean takesAsAnswer(RuntimeException refusal) {
        return refusal instanceof DuplicateItemException && stored.options().ifNotExists();
    }
}
