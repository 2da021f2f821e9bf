package dev.dynamogen.internal.write;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.request.Operation;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One pass over a table that modifies each item of a type.
 *
 * @param <T> the item type
 */
public final class Rewrite<T> {
    private final TypedTable<T> target;
    private final UnaryOperator<T> change;
    private long seen;
    private long written;

    private Rewrite(TypedTable<T> target, UnaryOperator<T> change) {
        this.target = target;
        this.change = Objects.requireNonNull(change, "change");
    }

    /** Makes the pass, and gives the number of items that it changed. */
    public static <T> Operation<Long> of(TypedTable<T> target, UnaryOperator<T> change) {
        Rewrite<T> pass = new Rewrite<>(target.forCall(), change);
        return RawRows.visit(pass.target.table(), pass::visit, rows -> {}).map(done -> pass.written);
    }

    private Operation<Runnable> visit(Map<String, AttributeValue> row) {
        Modification<T> modification = new Modification<>(target, change, true);
        if (modification.passesOver(row)) {
            return Operation.done(() -> {});
        }
        Operation<Optional<T>> outcome = Operation.attempt(() -> modification.from(row));
        if (modification.idle) {
            return Operation.done(() -> count(false));
        }
        return outcome.<Runnable>map(item -> () -> item.ifPresent(stored -> count(!modification.idle)))
                .recover(
                        MappingException.class,
                        failure -> target.rows().attempt(target.type().codec()::decode, row) instanceof MappingException
                                ? Operation.done(() -> target.rows().report(failure))
                                : Operation.failed(failure));
    }

    private void count(boolean changed) {
        seen++;
        written += changed ? 1 : 0;
        if (target.progress() != null) {
            target.progress().accept(seen);
        }
    }
}
