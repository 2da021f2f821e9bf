package dev.dynamogen.transaction;

import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.EncodedItem;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.write.Commit;
import dev.dynamogen.internal.write.TransactionLimits;
import dev.dynamogen.internal.write.Write;
import dev.dynamogen.result.TransactionFailedException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

/**
 * Up to 100 writes, across tables, that are all made or none. Immutable.
 *
 * <p>It is refused before the request when it passes 4 MB, or has two actions on one item.
 */
public final class Transaction {
    private final Session session;
    private final List<WriteAction<?>> actions;
    private final @Nullable String token;
    private final @Nullable Instant at;

    /** Applications get one from {@code db.transaction}. */
    public Transaction(Session session, Collection<? extends WriteAction<?>> actions) {
        this(session, List.copyOf(actions), null, null);
    }

    private Transaction(Session session, List<WriteAction<?>> actions, @Nullable String token, @Nullable Instant at) {
        this.at = at;
        this.session = session;
        this.actions = actions;
        this.token = token;
    }

    /**
     * The same transaction with an idempotency token: for ten minutes, committing it again changes nothing more.
     *
     * <p>DynamoDB throws {@code IdempotentParameterMismatchException} when the token comes with a different request.
     * Timestamps, and the conditions that hide expired items, hold the time at which an action was made, which
     * {@link #token(String, Instant)} fixes. A {@code create} under a token sends no time in its condition. If an
     * expired item is in its way, that item is deleted and the transaction is committed again.
     *
     * <p>Without a token the SDK makes one, which covers its own retries. If they all fail after a lost reply,
     * {@link #commit} throws {@code OutcomeUnknownException}.
     */
    public Transaction token(String idempotencyToken) {
        return new Transaction(session, actions, TransactionLimits.checkToken(idempotencyToken), at);
    }

    /**
     * The same with one time for its timestamps and for judging expiry, so that another server that makes it anew with this
     * token and this time sends the same request.
     */
    public Transaction token(String idempotencyToken, Instant time) {
        return new Transaction(
                session, actions, TransactionLimits.checkToken(idempotencyToken), Objects.requireNonNull(time, "time"));
    }

    /**
     * Makes the writes. With no actions there is nothing to do, and no request.
     *
     * @throws TransactionFailedException when DynamoDB cancels the transaction
     * @throws IllegalArgumentException before the request, when it is past DynamoDB's limits
     */
    public void commit() {
        session.run(operation());
    }

    /** The same transaction, without blocking. */
    public AsyncCommit<Void> async() {
        return () -> session.startForEffect(this::operation);
    }

    private Operation<?> operation() {
        if (actions.isEmpty()) {
            return Operation.done(actions);
        }
        TransactionLimits limits = new TransactionLimits(session, actions.size());
        List<Write<?>> writes = new ArrayList<>(actions.size());
        for (WriteAction<?> action : actions) {
            Write<?> write = action.at(at, token);
            limits.add(action.target.session(), write.table(), write.key().get());
            writes.add(write);
        }
        return new Commit(actions, this::call).of(writes);
    }

    private Call<?> call(List<Write<?>> writes) {
        List<TransactWriteItem> requests = new ArrayList<>(writes.size());
        List<EncodedItem> carried = new ArrayList<>();
        for (Write<?> write : writes) {
            actions.get(requests.size()).sending(write);
            requests.add(WriteAction.toRequest(write));
            carried.addAll(write.change().carried());
        }
        TransactionLimits.checkSize(carried, requests);
        TransactWriteItemsRequest request = TransactWriteItemsRequest.builder()
                .transactItems(requests)
                .clientRequestToken(token)
                .build();
        return Call.of(request).carrying(carried);
    }
}
