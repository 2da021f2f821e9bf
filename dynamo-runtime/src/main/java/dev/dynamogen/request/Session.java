package dev.dynamogen.request;

import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.utils.CompletableFutureUtils;

/** What the operations of one handle share: its clients, back end, table names, clock and cursor secret. */
public final class Session {
    private final Backend backend;
    private final @Nullable BlockingDriver blocking;
    private final @Nullable AsyncDriver async;
    private final UnaryOperator<String> tableNames;
    private final Clock clock;
    private final byte @Nullable [] cursorSecret;

    /** A session on one client or both. */
    public Session(
            Backend backend,
            @Nullable DynamoDbClient client,
            @Nullable DynamoDbAsyncClient asyncClient,
            UnaryOperator<String> tableNames,
            Clock clock,
            byte @Nullable [] cursorSecret) {
        this.backend = backend;
        this.blocking = client == null ? null : new BlockingDriver(backend, client);
        this.async = asyncClient == null ? null : new AsyncDriver(backend, asyncClient);
        this.tableNames = tableNames;
        this.clock = clock;
        this.cursorSecret = cursorSecret;
    }

    /** Runs the operation and waits for it, on the async client if there is no other. */
    public <R> R run(Operation<R> operation) {
        return blocking != null ? blocking.run(operation) : CompletableFutureUtils.joinLikeSync(start(() -> operation));
    }

    /** Starts the operation. Whatever goes wrong in making it fails the future, and is not thrown. */
    public <R> CompletableFuture<R> start(Supplier<Operation<R>> operation) {
        if (async == null) {
            throw new IllegalStateException(
                    "This handle has no async client; give it one with Dynamo.builder().asyncClient(...)");
        }
        return async.start(Operation.defer(operation));
    }

    /** As {@link #start}, for an operation whose result is of no interest. */
    public CompletableFuture<Void> startForEffect(Supplier<Operation<?>> operation) {
        CompletableFuture<?> running = start(() -> operation.get().map(result -> true));
        return CompletableFutureUtils.forwardExceptionTo(running.thenRun(() -> {}), running);
    }

    /** How items travel. */
    public Backend backend() {
        return backend;
    }

    /** The deployed name of a declared table. */
    public String tableName(String declared) {
        return tableNames.apply(declared);
    }

    /** The source of timestamps and of the time that expiry is judged by. */
    public Clock clock() {
        return clock;
    }

    /** The secret that cursors are sealed with, if the handle has one. */
    public byte @Nullable [] cursorSecret() {
        return cursorSecret;
    }
}
