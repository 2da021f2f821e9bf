package dev.dynamogen.internal.request;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** Chooses the client and the threads that the operations of one handle run on. */
public final class Drivers {
    final Backend backend;
    private final @Nullable DynamoDbClient client;
    private final @Nullable DynamoDbAsyncClient asyncClient;
    private final Traffic traffic;
    private final Workers workers;

    /** For an async call that waits on a user's stream, so that no callback or flight queues behind it. */
    private final Workers sources;

    /** For flights that wait on the async client. Never the user's executor, which their replies may need. */
    private final Workers waiters;

    /** On one client or both, with the user's executor or threads of its own. */
    public Drivers(
            Backend backend,
            @Nullable DynamoDbClient client,
            @Nullable DynamoDbAsyncClient asyncClient,
            @Nullable Executor executor,
            int concurrency) {
        this.backend = backend;
        this.client = client;
        this.asyncClient = asyncClient;
        this.traffic = new Traffic(concurrency);
        this.workers = new Workers(executor, concurrency);
        this.sources = new Workers(executor, concurrency);
        this.waiters = new Workers(null, concurrency);
    }

    /** Runs the operation and waits for it, on the async client if there is no other. */
    <R> R run(Operation<R> operation, Meter meter) {
        RunContext context = new RunContext(traffic, meter, Thread.currentThread()::isInterrupted, null);
        if (client != null) {
            return new BlockingDriver(call -> backend.send(client, call), workers).run(operation, context);
        }
        BlockingDriver driver = new BlockingDriver(call -> AsyncWait.await(backend.send(asyncClient(), call)), waiters);
        return AsyncWait.of(() -> driver.run(operation, context));
    }

    <R> CompletableFuture<R> start(Operation<R> operation, Meter meter) {
        // A blocking call from a callback would wait on the async client, so then callbacks leave the SDK's threads.
        return new AsyncDriver(backend, asyncClient(), client == null ? workers : Runnable::run, sources)
                .start(operation, new RunContext(traffic, meter, () -> false, null));
    }

    private DynamoDbAsyncClient asyncClient() {
        if (asyncClient == null) {
            throw new IllegalStateException(
                    "This Dynamo has no async client; give it one with Dynamo.builder().asyncClient(...)");
        }
        return asyncClient;
    }

    /** Ends the threads that the handle started. */
    public void close() {
        workers.close();
        sources.close();
        waiters.close();
    }
}
