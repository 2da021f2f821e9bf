package dev.dynamogen.transaction;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.write.TransactionLimits;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.result.TransactionFailedException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItem;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/** Up to 100 reads, across tables, that see one moment. Immutable. */
public final class ReadTransaction {
    private final Session session;
    private final List<GetAction<?>> actions;

    /** Applications get one from {@code db.readTransaction}. */
    public ReadTransaction(Session session, Collection<? extends GetAction<?>> actions) {
        this.session = session;
        this.actions = List.copyOf(actions);
    }

    /**
     * Reads the items.
     *
     * @throws TransactionFailedException when DynamoDB cancels the transaction, as it does during a write to one of them
     */
    public Snapshot read() {
        return session.run(operation());
    }

    /** The same transaction, without blocking. */
    public Async async() {
        return new Async();
    }

    /** A read transaction on the async client. */
    public final class Async {
        private Async() {}

        /** As {@link ReadTransaction#read}. */
        public CompletableFuture<Snapshot> read() {
            return session.start(ReadTransaction.this::operation);
        }
    }

    private Operation<Snapshot> operation() {
        if (actions.isEmpty()) {
            return Operation.done(new Snapshot(Map.of()));
        }
        TransactionLimits limits = new TransactionLimits(session, actions.size());
        List<TransactGetItem> gets = new ArrayList<>();
        List<ItemCodec<Object>> codecs = new ArrayList<>();
        for (GetAction<?> action : actions) {
            TypedTable<?> target = action.target;
            limits.add(target.session(), target.table(), action.key);
            gets.add(TransactGetItem.builder()
                    .get(get -> get.tableName(target.table()).key(action.key.attributes()))
                    .build());
            codecs.add(target.rows().attempts(target.type().codec()));
        }
        return Operation.send(Call.<Object>readingEach(
                        TransactGetItemsRequest.builder().transactItems(gets).build(), codecs::get))
                .map(reply -> snapshot(reply.items().iterator()))
                .recover(TransactionCanceledException.class, cancelled -> {
                    throw new TransactionFailedException(actions, cancelled.cancellationReasons(), cancelled);
                });
    }

    private Snapshot snapshot(Iterator<Object> attempts) {
        Map<GetAction<?>, Optional<?>> items = new HashMap<>();
        for (GetAction<?> action : actions) {
            items.put(
                    action,
                    action.target.shown(Stream.ofNullable(attempts.next()).toList()).stream()
                            .findFirst());
        }
        return new Snapshot(items);
    }
}
