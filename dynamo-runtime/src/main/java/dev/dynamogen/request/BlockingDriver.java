package dev.dynamogen.request;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.utils.CompletableFutureUtils;
import software.amazon.awssdk.utils.ThreadFactoryBuilder;

/** Runs operations on the calling thread. */
final class BlockingDriver {
    private final Backend backend;
    private final DynamoDbClient client;

    /** Threads for forked lanes, started on first use and ended when idle. */
    private static final class Pool {
        static final Executor THREADS = Executors.newCachedThreadPool(new ThreadFactoryBuilder()
                .threadNamePrefix("dynamogen")
                .daemonThreads(true)
                .build());
    }

    BlockingDriver(Backend backend, DynamoDbClient client) {
        this.backend = backend;
        this.client = client;
    }

    <R> R run(Operation<R> operation) {
        Run<R> run = new Run<>(operation);
        for (Operation<?> step = run.advance(); step != null; step = run.advance()) {
            try {
                run.resume(perform(step));
            } catch (RuntimeException failure) {
                run.fail(failure);
            }
        }
        return run.result();
    }

    private Object perform(Operation<?> step) {
        if (step instanceof Steps.Send<?> send) {
            return backend.send(client, send.call());
        }
        if (step instanceof Steps.Pause pause) {
            try {
                TimeUnit.NANOSECONDS.sleep(pause.time().toNanos());
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw AbortedException.create("Interrupted between two requests", interrupted);
            }
            return pause.time();
        }
        List<Operation<?>> lanes = ((Steps.Fork) step).lanes();
        CompletableFuture<?>[] others = lanes.stream()
                .skip(1)
                .map(lane -> CompletableFuture.runAsync(() -> run(lane), Pool.THREADS))
                .toArray(CompletableFuture<?>[]::new);
        try {
            run(lanes.get(0));
        } finally {
            // No request may still be under way when the caller sees the result or the failure.
            CompletableFuture.allOf(others).exceptionally(reportedBelow -> null).join();
        }
        CompletableFutureUtils.joinLikeSync(CompletableFuture.allOf(others));
        return lanes.size();
    }
}
