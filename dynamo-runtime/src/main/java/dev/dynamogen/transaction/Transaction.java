package dev.dynamogen.transaction;

import dev.dynamogen.request.Call;
import dev.dynamogen.request.EncodedItem;
import dev.dynamogen.request.Operation;
import dev.dynamogen.request.Session;
import dev.dynamogen.result.TransactionFailedException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

/** Up to 100 writes, across tables, that are all made or none. Immutable. */
public final class Transaction {
    private final Session session;
    private final List<WriteAction<?>> actions;
    private final @Nullable String token;

    /** Called by the handle. */
    public Transaction(Session session, Collection<? extends WriteAction<?>> actions) {
        this(session, List.copyOf(actions), null);
    }

    private Transaction(Session session, List<WriteAction<?>> actions, @Nullable String token) {
        this.session = session;
        this.actions = actions;
        this.token = token;
    }

    /** The same transaction with an idempotency token: for ten minutes, committing it again changes nothing more. */
    public Transaction token(String idempotencyToken) {
        return new Transaction(session, actions, TransactionLimits.checkToken(idempotencyToken));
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
    public Async async() {
        return new Async();
    }

    /** A transaction on the async client. */
    public final class Async {
        private Async() {}

        /** As {@link Transaction#commit}. */
        public CompletableFuture<Void> commit() {
            return session.startForEffect(Transaction.this::operation);
        }
    }

    private Operation<?> operation() {
        if (actions.isEmpty()) {
            return Operation.done(actions);
        }
        TransactionLimits.checkCount(actions.size());
        TransactionLimits limits = new TransactionLimits(session);
        List<TransactWriteItem> requests = new ArrayList<>(actions.size());
        List<EncodedItem> carried = new ArrayList<>();
        for (WriteAction<?> action : actions) {
            limits.add(action.session, action.write.table(), action.key());
            requests.add(action.toRequest());
            carried.addAll(action.write.carried());
        }
        TransactionLimits.checkSize(carried, requests);
        TransactWriteItemsRequest request = TransactWriteItemsRequest.builder()
                .transactItems(requests)
                .clientRequestToken(token)
                .build();
        return Operation.send(Call.of(request).carrying(carried)).recover(failure -> {
            throw TransactionFailedException.from(failure, actions);
        });
    }
}
