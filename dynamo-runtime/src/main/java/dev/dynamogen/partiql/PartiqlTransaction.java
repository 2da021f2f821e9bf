package dev.dynamogen.partiql;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.partiql.Outcome;
import dev.dynamogen.internal.partiql.SingleRead;
import dev.dynamogen.internal.partiql.StatementWrite;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.internal.write.Commit;
import dev.dynamogen.internal.write.TransactionLimits;
import dev.dynamogen.internal.write.Write;
import dev.dynamogen.result.TransactionFailedException;
import dev.dynamogen.transaction.AsyncCommit;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ExecuteTransactionRequest;
import software.amazon.awssdk.services.dynamodb.model.ParameterizedStatement;
import software.amazon.awssdk.services.dynamodb.model.ReturnValuesOnConditionCheckFailure;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/** Reads that see one moment, or writes that are all made or none. Immutable. */
public final class PartiqlTransaction {
    private final Session session;
    private final List<PartiqlStatement<?>> statements;
    private final @Nullable String token;
    private final @Nullable Instant at;

    PartiqlTransaction(
            Session session, List<PartiqlStatement<?>> statements, @Nullable String token, @Nullable Instant at) {
        this.at = at;
        this.session = session;
        this.statements = statements;
        this.token = token;
    }

    /** The same transaction with an idempotency token: for ten minutes, committing it again changes nothing more. */
    public PartiqlTransaction token(String idempotencyToken) {
        return new PartiqlTransaction(session, statements, TransactionLimits.checkToken(idempotencyToken), at);
    }

    /**
     * The same with one time for its timestamps and for judging expiry, so that another server that makes it anew with this
     * token and this time sends the same request.
     */
    public PartiqlTransaction token(String idempotencyToken, Instant time) {
        return new PartiqlTransaction(
                session,
                statements,
                TransactionLimits.checkToken(idempotencyToken),
                Objects.requireNonNull(time, "time"));
    }

    /**
     * Runs the statements. DynamoDB returns no items from writes here, so a {@code RETURNING} clause has no result; and
     * a key that is taken cancels the transaction even with {@code IF NOT EXISTS}.
     *
     * <p>Asking for the result of a {@code RETURNING} clause throws.
     *
     * @throws TransactionFailedException with a reason for each statement that stood in the way
     * @throws IllegalArgumentException before the request, when DynamoDB would refuse these statements together
     */
    public PartiqlResults commit() {
        return session.run(operation());
    }

    /** The same transaction, without blocking. */
    public AsyncCommit<PartiqlResults> async() {
        return () -> session.start(this::operation);
    }

    private Operation<PartiqlResults> operation() {
        PartiqlResults results = new PartiqlResults(statements);
        if (statements.isEmpty()) {
            return Operation.done(results);
        }
        TransactionLimits.checkCount(statements.size());
        boolean reads = statements.get(0).isRead();
        if (statements.stream().anyMatch(statement -> statement.isRead() != reads)) {
            throw new IllegalArgumentException(
                    "A transaction has only reads or only writes; to make writes depend on an item, use EXISTS(SELECT ...)");
        }
        return (reads ? read(results) : write(results)).map(done -> results);
    }

    private Operation<?> read(PartiqlResults results) {
        List<SingleRead<?>> members = statements.stream()
                .<SingleRead<?>>map(statement -> ((PartiqlRead<?>) statement).member())
                .toList();
        requireDistinct(i -> members.get(i).address());
        return Operation.send(Call.<Map<String, AttributeValue>>reading(
                        request(i -> members.get(i).text(), false), ItemCodec.raw()))
                .recover(failure -> {
                    throw failure instanceof TransactionCanceledException cancelled
                            ? new TransactionFailedException(statements, cancelled.cancellationReasons(), cancelled)
                            : failure;
                })
                .map(reply -> {
                    for (int i = 0; i < members.size(); i++) {
                        SingleRead<?> member = members.get(i);
                        Outcome outcome = Outcome.of(
                                i < reply.items().size() ? reply.items().get(i) : null);
                        results.succeeded(
                                statements.get(i), () -> member.result().apply(outcome));
                    }
                    return reply;
                });
    }

    private Operation<?> write(PartiqlResults results) {
        List<StatementWrite> writes = new ArrayList<>();
        for (PartiqlStatement<?> statement : statements) {
            PartiqlWrite<?> write = (PartiqlWrite<?>) statement;
            writes.add(write.prepared(true, at));
            results.succeeded(write, write::resultInTransaction);
        }
        requireDistinct(i -> statements.get(i).binding.address(writes.get(i).stored()));
        return new Commit(statements, sent -> Call.of(request(i -> writes.get(i).text(sent.get(i)), true)))
                .of(writes.stream().<Write<?>>map(StatementWrite::write).toList());
    }

    private void requireDistinct(IntFunction<@Nullable Object> addresses) {
        Set<Object> items = new HashSet<>();
        for (int i = 0; i < statements.size(); i++) {
            Object address = addresses.apply(i);
            if (address != null && !items.add(address)) {
                throw new IllegalArgumentException("A transaction can name an item only once, but statement " + i
                        + " names one again: " + statements.get(i));
            }
        }
    }

    private ExecuteTransactionRequest request(IntFunction<StatementText<AttributeValue>> texts, boolean writes) {
        return ExecuteTransactionRequest.builder()
                .transactStatements(IntStream.range(0, statements.size())
                        .mapToObj(texts)
                        .map(text -> ParameterizedStatement.builder()
                                .statement(text.text())
                                .parameters(SingleRead.parameters(text))
                                .returnValuesOnConditionCheckFailure(
                                        writes ? ReturnValuesOnConditionCheckFailure.ALL_OLD : null)
                                .build())
                        .toList())
                .clientRequestToken(token)
                .build();
    }
}
