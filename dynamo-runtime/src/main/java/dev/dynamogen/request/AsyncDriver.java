package dev.dynamogen.request;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;

/** Runs operations without blocking. Cancelling the future cancels the request under way and sends no more. */
final class AsyncDriver {
    private final Backend backend;
    private final DynamoDbAsyncClient client;

    AsyncDriver(Backend backend, DynamoDbAsyncClient client) {
        this.backend = backend;
        this.client = client;
    }

    <R> CompletableFuture<R> start(Operation<R> operation) {
        Running<R> running = new Running<>(new Run<>(operation));
        running.proceed();
        return running;
    }

    private CompletableFuture<?> perform(Operation<?> step) {
        if (step instanceof Steps.Send<?> send) {
            return backend.send(client, send.call());
        }
        if (step instanceof Steps.Pause pause) {
            return new CompletableFuture<>()
                    .completeOnTimeout(pause.time(), pause.time().toNanos(), TimeUnit.NANOSECONDS)
                    // Leave the JDK's one timer thread before doing any work.
                    .thenApplyAsync(Function.identity());
        }
        CompletableFuture<?>[] lanes =
                ((Steps.Fork) step).lanes().stream().map(this::start).toArray(CompletableFuture<?>[]::new);
        CompletableFuture<Integer> all = CompletableFuture.allOf(lanes).thenApply(ended -> lanes.length);
        var unused = all.whenComplete((count, failure) -> Arrays.stream(lanes).forEach(lane -> lane.cancel(true)));
        return all;
    }

    private final class Running<R> extends CompletableFuture<R> {
        private final Run<R> run;
        private volatile @Nullable CompletableFuture<?> underWay;

        Running(Run<R> run) {
            this.run = run;
        }

        /** Goes on until a step has to wait. Steps that end at once are looped over, to keep the stack flat. */
        void proceed() {
            try {
                while (!isDone()) {
                    Operation<?> step = run.advance();
                    if (step == null) {
                        complete(run.result());
                    } else if (waitsFor(step)) {
                        return;
                    }
                }
            } catch (Throwable failure) {
                completeExceptionally(failure);
            }
        }

        private boolean waitsFor(Operation<?> step) {
            CompletableFuture<?> future;
            try {
                future = perform(step);
            } catch (RuntimeException failure) {
                run.fail(failure);
                return false;
            }
            underWay = future;
            // Whichever of this thread and the callback comes second goes on.
            AtomicBoolean first = new AtomicBoolean(true);
            var unused = future.whenComplete((result, failure) -> {
                settle(result, failure);
                if (!first.getAndSet(false)) {
                    proceed();
                }
            });
            return first.getAndSet(false);
        }

        private void settle(Object result, @Nullable Throwable failure) {
            Throwable cause =
                    failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
            try {
                if (cause == null) {
                    run.resume(result);
                } else if (cause instanceof RuntimeException exception) {
                    run.fail(exception);
                } else {
                    completeExceptionally(cause);
                }
            } catch (Throwable unrecovered) {
                completeExceptionally(unrecovered);
            }
        }

        @Override
        public boolean cancel(boolean interrupt) {
            boolean cancelled = super.cancel(interrupt);
            CompletableFuture<?> future = underWay;
            if (future != null) {
                future.cancel(interrupt);
            }
            return cancelled;
        }
    }
}
