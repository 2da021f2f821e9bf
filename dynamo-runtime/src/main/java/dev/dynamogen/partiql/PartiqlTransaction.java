package dev.dynamogen.partiql;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.partiql.ItemStatement;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Reply;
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
        List<ItemStatement<?>> members = statements.stream()
                .<ItemStatement<?>>map(statement -> statement.prepared(true, at))
                .toList();
        requireDistinct(members);
        return (reads ? read(members) : write(members)).map(items -> {
            for (int i = 0; i < members.size(); i++) {
                results.succeeded(statements.get(i), members.get(i).resultOf(i < items.size() ? items.get(i) : null));
            }
            return results;
        });
    }

    private Operation<List<Map<String, AttributeValue>>> read(List<ItemStatement<?>> members) {
        return Operation.send(Call.<Map<String, AttributeValue>>reading(request(members::get), ItemCodec.raw()))
                .map(Reply::items)
                .recover(TransactionCanceledException.class, cancelled -> {
                    throw new TransactionFailedException(statements, cancelled.cancellationReasons(), cancelled);
                });
    }

    private Operation<List<Map<String, AttributeValue>>> write(List<ItemStatement<?>> members) {
        return new Commit(
                        statements, sent -> Call.of(request(i -> members.get(i).as(sent.get(i)))))
                .of(members.stream().<Write<?>>map(ItemStatement::write).toList())
                .map(committed -> List.of());
    }

    private static void requireDistinct(List<ItemStatement<?>> members) {
        Set<Object> items = new HashSet<>();
        for (int i = 0; i < members.size(); i++) {
            Object address = members.get(i).address();
            if (address != null && !items.add(address)) {
                throw new IllegalArgumentException("A transaction can name an item only once, but statement " + i
                        + " names one again: " + members.get(i).binding());
            }
        }
    }

    private ExecuteTransactionRequest request(IntFunction<ItemStatement<?>> members) {
        List<ParameterizedStatement> sent = new ArrayList<>();
        for (int i = 0; i < statements.size(); i++) {
            StatementText<AttributeValue> text = members.apply(i).text();
            sent.add(ParameterizedStatement.builder()
                    .statement(text.text())
                    .parameters(text.parameters())
                    .returnValuesOnConditionCheckFailure(
                            statements.get(i).isRead() ? null : ReturnValuesOnConditionCheckFailure.ALL_OLD)
                    .build());
        }
        return ExecuteTransactionRequest.builder()
                .transactStatements(sent)
                .clientRequestToken(token)
                .build();
    }
}
