package dev.dynamogen.partiql;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.request.Call;
import dev.dynamogen.request.Operation;
import dev.dynamogen.request.Session;
import dev.dynamogen.result.TransactionFailedException;
import dev.dynamogen.transaction.TransactionLimits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.ExecuteTransactionRequest;
import software.amazon.awssdk.services.dynamodb.model.ParameterizedStatement;
import software.amazon.awssdk.services.dynamodb.model.ReturnValuesOnConditionCheckFailure;

/** Reads that see one moment, or writes that are all made or none. Immutable. */
public final class PartiqlTransaction {
    private final Session session;
    private final List<PartiqlStatement<?>> statements;
    private final @Nullable String token;

    PartiqlTransaction(Session session, List<PartiqlStatement<?>> statements, @Nullable String token) {
        this.session = session;
        this.statements = statements;
        this.token = token;
    }

    /** The same transaction with an idempotency token: for ten minutes, committing it again changes nothing more. */
    public PartiqlTransaction token(String idempotencyToken) {
        return new PartiqlTransaction(session, statements, TransactionLimits.checkToken(idempotencyToken));
    }

    /**
     * Runs the statements. DynamoDB returns no items from writes here, so a {@code RETURNING} clause has no result; and
     * a key that is taken cancels the transaction even with {@code IF NOT EXISTS}.
     *
     * @throws TransactionFailedException with a reason for each statement that stood in the way
     * @throws IllegalArgumentException before the request, when DynamoDB would refuse these statements together
     */
    public PartiqlResults commit() {
        return session.run(operation());
    }

    /** The same transaction, without blocking. */
    public Async async() {
        return new Async();
    }

    /** A transaction on the async client. */
    public final class Async {
        private Async() {}

        /** As {@link PartiqlTransaction#commit}. */
        public CompletableFuture<PartiqlResults> commit() {
            return session.start(PartiqlTransaction.this::operation);
        }
    }

    private Operation<PartiqlResults> operation() {
        PartiqlResults results = new PartiqlResults(statements);
        if (statements.isEmpty()) {
            return Operation.done(results);
        }
        List<Member<?>> members = members();
        ExecuteTransactionRequest request = ExecuteTransactionRequest.builder()
                .transactStatements(members.stream().map(this::request).toList())
                .clientRequestToken(token)
                .build();
        return Operation.send(Call.reading(request, ItemCodec.raw()))
                .recover(failure -> {
                    throw TransactionFailedException.from(failure, statements);
                })
                .map(reply -> {
                    for (int i = 0; i < members.size(); i++) {
                        results.succeeded(
                                statements.get(i),
                                members.get(i),
                                Outcome.of(
                                        i < reply.items().size() ? reply.items().get(i) : null));
                    }
                    return results;
                });
    }

    private List<Member<?>> members() {
        TransactionLimits.checkCount(statements.size());
        List<Member<?>> members = new ArrayList<>();
        Set<Object> items = new HashSet<>();
        for (PartiqlStatement<?> statement : statements) {
            Member<?> member = statement.member(true);
            if (statement.isRead() != statements.get(0).isRead()) {
                throw new IllegalArgumentException(
                        "A transaction has only reads or only writes; to make writes depend on an item, use EXISTS(SELECT ...)");
            } else if (member.address() != null && !items.add(member.address())) {
                throw new IllegalArgumentException("A transaction can name an item only once, but statement "
                        + members.size() + " names one again: " + statement);
            }
            members.add(member);
        }
        return members;
    }

    private ParameterizedStatement request(Member<?> member) {
        return ParameterizedStatement.builder()
                .statement(member.text().text())
                .parameters(member.parameters())
                .returnValuesOnConditionCheckFailure(
                        statements.get(0).isRead() ? null : ReturnValuesOnConditionCheckFailure.ALL_OLD)
                .build();
    }
}
