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
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A statement that writes, as the same {@link Write} that a typed call would make, so that one set of rules holds for both.
 *
 * @param stored the statement about what is stored, but for the write's own condition and actions
 */
public record StatementWrite(Statement<AttributeValue> stored, Write<?> write) {

    /** The write at this time. Without {@code returning}, as in a transaction, it asks for no item. */
    public static StatementWrite of(BoundPartiql binding, Instant now, boolean returning) {
        Statement<AttributeValue> stored = binding.stored(now);
        Statement.Options<AttributeValue> options =
                Statement.Options.of(returning ? stored.options().returning() : null);
        return new StatementWrite(stored.withOptions(options), write(binding, binding.type(), stored, now));
    }

    private static <T> Write<T> write(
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

    /** The text for the write, or for one that it was mended to. */
    public StatementText<AttributeValue> text(Write<?> sent) {
        Statement<AttributeValue> statement = stored.withWhere(sent.condition().stored());
        return new StatementText<>(
                sent.kind() == Write.Kind.UPDATE
                        ? statement.withActions(sent.change().actions())
                        : statement,
                sent.table());
    }

    public boolean returnsOld() {
        Statement.Returning returning = stored.options().returning();
        return returning != null && returning.old();
    }

    /** The outcome for what DynamoDB returned. An expired item that a {@code DELETE} removed was not there. */
    public Outcome outcome(@Nullable Map<String, AttributeValue> item) {
        return Outcome.of(item != null && stored.verb() == Verb.DELETE ? write.visible(item) : item);
    }
}
