package dev.dynamogen.partiql;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.batch.Batches;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.partiql.ItemStatement;
import dev.dynamogen.internal.partiql.Outcome;
import dev.dynamogen.internal.partiql.StatementErrors;
import dev.dynamogen.internal.request.Attempts;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Reply;
import dev.dynamogen.internal.request.Traffic;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.internal.write.Refusals;
import dev.dynamogen.internal.write.Write;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchExecuteStatementRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchExecuteStatementResponse;
import software.amazon.awssdk.services.dynamodb.model.BatchStatementError;
import software.amazon.awssdk.services.dynamodb.model.BatchStatementRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.ReturnValuesOnConditionCheckFailure;

/** One run of a batch of statements. */
final class BatchRun implements Batches.Requests<BatchRun.Entry> {
    private final List<Entry> entries = new ArrayList<>();
    private final PartiqlResults results;
    private final @Nullable LongConsumer progress;
    private long done;

    /** What a request failed with as a whole, if one did. */
    private @Nullable RuntimeException ended;

    /** One statement, and what is known of it so far. */
    static final class Entry {
        final PartiqlStatement<?> statement;
        final Object address;
        ItemStatement<?> prepared;

        /** Whether an attempt with no reply may have made it. */
        boolean inDoubt;

        /** Why the latest attempt left it undone. */
        @Nullable
        RuntimeException setback;

        Entry(PartiqlStatement<?> statement) {
            this.statement = statement;
            this.prepared = statement.prepared(false, null);
            // Without a type the key is unknown, but statements of one text differ in it only if their conditions do.
            Condition<AttributeValue> where = statement.binding.written().where();
            this.address = Objects.requireNonNullElse(prepared.address(), where.isAlways() ? this : where);
        }

        Write<?> write() {
            return Objects.requireNonNull(prepared.write());
        }

        Attempts.Resend resend() {
            return statement.isRead() ? Attempts.Resend.UNWATCHED : write().resend(prepared.returnsOld());
        }

        /** Entries can be in flight together when they agree in this, since it is then known which of them name one item. */
        String kind() {
            return statement.binding.type() != null ? "" : statement.isRead() ? "SELECT" : statement.toString();
        }

        BatchStatementRequest request() {
            StatementText<AttributeValue> text = prepared.text();
            return BatchStatementRequest.builder()
                    .statement(text.text())
                    .parameters(text.parameters())
                    .consistentRead(prepared.consistent() ? true : null)
                    .returnValuesOnConditionCheckFailure(
                            statement.isRead() ? null : ReturnValuesOnConditionCheckFailure.ALL_OLD)
                    .build();
        }
    }

    BatchRun(List<PartiqlStatement<?>> statements, @Nullable LongConsumer progress) {
        this.progress = progress;
        statements.forEach(statement -> entries.add(new Entry(statement)));
        this.results = new PartiqlResults(statements);
    }

    /** Runs of one kind follow one another. A request's worth of several kinds is a run of its own. */
    Operation<PartiqlResults> start() {
        List<List<Entry>> runs = new ArrayList<>();
        Set<String> before = Set.of();
        for (int from = 0; from < entries.size(); from += Limits.BATCH_STATEMENTS) {
            List<Entry> some = entries.subList(from, Math.min(from + Limits.BATCH_STATEMENTS, entries.size()));
            Set<String> kinds = some.stream().map(Entry::kind).collect(Collectors.toSet());
            if (kinds.size() > 1 || !kinds.equals(before)) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).addAll(some);
            before = kinds;
        }
        return Operation.inTurn(runs.stream()
                        .map(run -> Operation.defer(() -> run(run)))
                        .toList())
                .map(ended -> results);
    }

    /** Statements that get nowhere fail, and the others go on. A request that fails whole ends the batch. */
    private Operation<PartiqlResults> run(List<Entry> pending) {
        long before = done;
        Entry first = pending.get(0);
        Batches<Entry> batches = new Batches<>(
                first.statement.binding.table(),
                first.statement.isRead() ? Traffic.Load.GETS : Traffic.Load.WRITES,
                this,
                true,
                count -> {
                    done = before + count;
                    if (progress != null) {
                        progress.accept(done);
                    }
                });
        return (ended != null ? Operation.done(new Batches.Left<>(pending, ended)) : batches.run(pending))
                .then(left -> {
                    RuntimeException whole = left.failure();
                    ended = whole;
                    if (whole != null && (!(whole instanceof SdkException) || whole instanceof AbortedException)) {
                        throw whole;
                    }
                    List<Entry> untried = new ArrayList<>();
                    List<Operation<Boolean>> failures = new ArrayList<>();
                    for (Entry entry : left.entries()) {
                        RuntimeException failure = whole != null ? whole : entry.setback;
                        if (failure == null) {
                            untried.add(entry);
                        } else {
                            failures.add(fail(entry, failure));
                        }
                    }
                    return Operation.inTurn(failures)
                            .then(failed -> untried.isEmpty() ? Operation.done(results) : run(untried));
                });
    }

    /** DynamoDB takes only reads or only writes in a request. */
    @Override
    public List<Entry> take(Stream<Entry> ready) {
        List<Entry> first = ready.limit(Limits.BATCH_STATEMENTS).toList();
        return first.stream()
                .takeWhile(entry ->
                        entry.statement.isRead() == first.get(0).statement.isRead())
                .toList();
    }

    @Override
    public Object item(Entry entry) {
        return entry.address;
    }

    @Override
    public Operation<Batches.Rest<Entry>> send(List<Entry> sent) {
        Attempts.Resend resend =
                sent.stream().map(Entry::resend).max(Comparator.naturalOrder()).orElseThrow();
        Attempts attempts = new Attempts(resend);
        BatchExecuteStatementRequest request = BatchExecuteStatementRequest.builder()
                .statements(sent.stream().map(Entry::request).toList())
                .build();
        return attempts.send(Call.<Map<String, AttributeValue>>reading(request, ItemCodec.raw())
                        .ofBatch(sent.size(), StatementErrors::throttled))
                .map(reply -> {
                    sent.forEach(entry -> entry.inDoubt |= attempts.wereRepeated());
                    return IntStream.range(0, sent.size())
                            .mapToObj(i -> settle(sent.get(i), reply, i))
                            .toList();
                })
                .recover(failure -> {
                    boolean doubt = attempts.leaveDoubt(failure);
                    sent.forEach(entry -> entry.inDoubt |= doubt);
                    if (!doubt || resend != Attempts.Resend.NEVER) {
                        throw failure;
                    }
                    // One statement kept the request from being sent again, but the others can be.
                    return Operation.done(
                            sent.stream().map(entry -> retry(entry, failure)).toList());
                })
                .then(outcomes -> Operation.inTurn(outcomes))
                .map(again -> new Batches.Rest<>(
                        IntStream.range(0, sent.size())
                                .filter(again::get)
                                .mapToObj(sent::get)
                                .toList(),
                        false));
    }

    /** Records a member's outcome, and tells whether to send it again. */
    private Operation<Boolean> settle(Entry entry, Reply<Map<String, AttributeValue>> reply, int position) {
        BatchExecuteStatementResponse response = reply.response(BatchExecuteStatementResponse.class);
        BatchStatementError error = response.responses().get(position).error();
        if (error == null) {
            return succeed(entry, reply.items().get(position));
        }
        DynamoDbException failure =
                StatementErrors.exception(error, response.responseMetadata().requestId());
        Map<String, AttributeValue> stored = Refusals.stored(failure);
        entry.inDoubt |= !entry.statement.isRead() && failure.statusCode() >= 500;
        if (StatementErrors.mayPass(error)) {
            return retry(entry, failure);
        } else if (entry.inDoubt || stored == null) {
            return fail(entry, failure);
        }
        return Refusals.mend(entry.write(), stored)
                .then(mended -> {
                    mended.ifPresent(write -> entry.prepared = entry.prepared.as(write));
                    return mended.isPresent() ? retry(entry, failure) : fail(entry, failure);
                })
                .recover(unmended -> fail(entry, unmended));
    }

    private Operation<Boolean> succeed(Entry entry, @Nullable Map<String, AttributeValue> item) {
        if (entry.inDoubt
                && item == null
                && entry.prepared.returnsOld()
                && entry.write().kind() == Write.Kind.REMOVE) {
            return fail(entry, null);
        }
        results.succeeded(entry.statement, entry.prepared.resultOf(item));
        return Operation.done(false);
    }

    private Operation<Boolean> retry(Entry entry, RuntimeException setback) {
        entry.setback = setback;
        return entry.inDoubt && entry.resend() == Attempts.Resend.NEVER ? fail(entry, setback) : Operation.done(true);
    }

    private Operation<Boolean> fail(Entry entry, @Nullable RuntimeException failure) {
        if (entry.inDoubt || failure == null) {
            return Refusals.unknown(entry.write(), failure).map(unknown -> {
                results.failed(entry.statement, unknown);
                return false;
            });
        } else if (entry.prepared.takesAsAnswer(failure)) {
            results.succeeded(entry.statement, () -> entry.prepared.result().apply(Outcome.DUPLICATE));
        } else {
            results.failed(
                    entry.statement, entry.statement.isRead() ? failure : Refusals.certain(entry.write(), failure));
        }
        return Operation.done(false);
    }
}
