package dev.dynamogen.internal.query;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.plan.Plan;
import dev.dynamogen.internal.request.Attempts;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Flights;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.request.Traffic;
import dev.dynamogen.result.OutcomeUnknownException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;

/** One run of {@code deleteAll}: deletes the rows of a query, each on the condition that it still matches. */
public final class Deletion {
    private final QuerySpec<?> spec;
    private final DeleteCondition condition;
    private final @Nullable LongConsumer progress;
    private long reported;
    private final LongAdder deleted = new LongAdder();

    /** The deletes that may have been made by an attempt whose reply was lost. */
    private final LongAdder unsure = new LongAdder();

    /** The failures of those that the SDK gave up on. */
    private final Set<RuntimeException> unanswered = ConcurrentHashMap.newKeySet();

    private Deletion(QuerySpec<?> spec, DeleteCondition condition, @Nullable LongConsumer progress) {
        this.progress = progress;
        this.spec = spec;
        this.condition = condition;
    }

    public static <T> Operation<Long> of(QuerySpec<T> query) {
        QuerySpec<T> spec = query.forCall();
        spec.progress = null;
        if (spec.lowered().isAlways()) {
            throw new IllegalStateException("deleteAll needs a condition, and this query would delete every "
                    + spec.type.schema().typeName() + "; add where(...)");
        }
        // A row that the handler takes is no row of the query, so with a handler each must be decoded.
        boolean decodes = spec.onUnreadable != null;
        ItemCodec<Map<String, AttributeValue>> maker = decodes
                ? StoredRows.mapping(row -> {
                    spec.type.codec().decode(row);
                    return row;
                })
                : ItemCodec.raw();
        spec.needs = decodes ? null : tested(spec);
        Plan<AttributeValue> plan = spec.plan(false);
        Operation<Chunk<Map<String, AttributeValue>>> rows = new QueryReads<>(spec, maker, null).read(plan);
        return Operation.defer(() -> new Deletion(spec, new DeleteCondition(spec, plan), query.progress).run(rows));
    }

    private static Set<String> tested(QuerySpec<?> spec) {
        Set<String> members = new LinkedHashSet<>(
                List.of(spec.type.schema().table().partitionKey().name()));
        spec.where.forEachPath(path -> members.add(path.root()));
        return members;
    }

    private Operation<Long> run(Operation<Chunk<Map<String, AttributeValue>>> rows) {
        return delete(rows)
                .recover(failure -> {
                    // Only now have the deletes that were under way ended, and the counts with them.
                    throw unanswered.contains(failure)
                            ? unknown("stopped because a delete got no reply, and matching items may be left", failure)
                            : failure;
                })
                .map(count -> {
                    if (unsure.sum() > 0) {
                        throw unknown("has finished, but lost replies leave its count unsure", null);
                    }
                    return count;
                });
    }

    private Operation<Long> delete(Operation<Chunk<Map<String, AttributeValue>>> rows) {
        return rows.then(chunk -> Flights.all(
                        spec.table,
                        Traffic.Load.WRITES,
                        chunk.items().stream()
                                .map(row -> Operation.defer(() -> delete(row)))
                                .toList(),
                        this::report)
                .then(outcomes -> {
                    Operation<Chunk<Map<String, AttributeValue>>> next = chunk.next();
                    return next == null ? Operation.done(deleted.sum()) : delete(next);
                }));
    }

    private void report(boolean wasDeleted) {
        if (wasDeleted && progress != null) {
            progress.accept(++reported);
        }
    }

    private Operation<Boolean> delete(Map<String, AttributeValue> row) {
        DeleteItemRequest.Builder request = condition.of(row);
        if (request == null) {
            return Operation.done(false);
        }
        Attempts attempts = new Attempts(spec.atLeastOnce ? Attempts.Resend.UNWATCHED : Attempts.Resend.WATCHED);
        return attempts.send(Call.of(request.tableName(spec.table).build()))
                .map(reply -> {
                    deleted.increment();
                    return true;
                })
                .recover(failure -> {
                    boolean doubt = attempts.leaveDoubt(failure);
                    unsure.add(doubt ? 1 : 0);
                    if (failure instanceof ConditionalCheckFailedException) {
                        return Operation.done(false);
                    }
                    if (doubt) {
                        unanswered.add(failure);
                    }
                    throw failure;
                });
    }

    private OutcomeUnknownException unknown(String what, @Nullable Throwable cause) {
        return new OutcomeUnknownException(
                "deleteAll on table " + spec.table + " " + what + ": it deleted at least "
                        + deleted.sum()
                        + " items and at most " + (deleted.sum() + unsure.sum()) + ". It is safe to run it again"
                        + (spec.limit == QuerySpec.UNLIMITED ? "" : ", but its limit would count anew"),
                Map.of(),
                cause);
    }
}
