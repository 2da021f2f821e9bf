package dev.dynamogen.internal.request;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;

/**
 * Runs operations without blocking. Once the future is complete, by a cancel or a time-out too, the requests under way
 * are cancelled and nothing more is sent or called.
 *
 * @param afterReply where the work goes on after a reply, and with it the user's callbacks
 * @param sources where work that blocks is done
 */
record AsyncDriver(Backend backend, DynamoDbAsyncClient client, Executor afterReply, Executor sources) {

    <R> CompletableFuture<R> start(Operation<R> operation, RunContext context) {
        Running<R> running = new Running<>(operation, context);
        running.proceed();
        return running.result;
    }

    /** The same driver for work that calls none of the user's callbacks. */
    private AsyncDriver direct() {
        return new AsyncDriver(backend, client, Runnable::run, sources);
    }

    private <R> void launch(Steps.Launch<R> launch, RunContext caller) {
        Running<R> flight = direct().new Running<>(launch.operation(), caller.of(launch.flights()));
        launch.flights().add(flight);
        var unused = flight.result.whenComplete((value, failure) ->
                launch.flights().land(flight, failure == null ? Operation.done(value) : Operation.failed(failure)));
        flight.proceed();
    }

    private final class Running<R> implements Flights.Flight {
        private final CompletableFuture<R> result = new CompletableFuture<>();
        private final RunContext context;
        private final Run<R> run;
        private volatile @Nullable CompletableFuture<?> underWay;

        /** Whether it came to its own end, which does not stop the pages that it reads ahead. */
        private volatile boolean finished;

        Running(Operation<R> operation, RunContext caller) {
            this.context = caller.orStopped(() -> result.isDone() && !finished);
            this.run = new Run<>(operation, context);
            var unused = result.whenComplete((value, failure) -> cancelStep());
        }

        @Override
        public void abort() {
            result.cancel(true);
        }

        private void cancelStep() {
            CompletableFuture<?> step = underWay;
            if (step != null && !step.isDone()) {
                step.cancel(true);
            }
            run.end();
        }

        /** Goes on until a step has to wait. Steps that end at once are looped over, to keep the stack flat. */
        void proceed() {
            try {
                while (!context.isStopped()) {
                    Operation<?> step = run.advance();
                    if (step == null) {
                        finished = true;
                        result.complete(run.result());
                        return;
                    } else if (waitsFor(step)) {
                        return;
                    }
                }
                result.cancel(true);
            } catch (Throwable failure) {
                result.completeExceptionally(failure);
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
            if (context.isStopped()) {
                cancelStep(); // The stop came while the step was being started.
            }
            // Whichever of this thread and the callback comes second goes on.
            AtomicBoolean first = new AtomicBoolean(true);
            var unused = future.whenComplete((value, failure) -> {
                settle(value, failure);
                if (!first.getAndSet(false)) {
                    afterReply.execute(this::proceed);
                }
            });
            return first.getAndSet(false);
        }

        private CompletableFuture<?> perform(Operation<?> step) {
            if (step instanceof Steps.Send<?> send) {
                return backend.send(client, send.call());
            } else if (step instanceof Steps.Pause pause) {
                return new CompletableFuture<>()
                        .completeOnTimeout(pause.time(), pause.time().toNanos(), TimeUnit.NANOSECONDS)
                        // Leave the JDK's one timer thread before doing any work.
                        .thenApplyAsync(Function.identity());
            } else if (step instanceof Steps.Wait<?> wait) {
                return wait.future();
            } else if (step instanceof Steps.Blocking<?> blocking) {
                Consumer<Operation<?>> waitFor = inner -> AsyncWait.await(direct().start(inner, context));
                return CompletableFuture.supplyAsync(() -> blocking.work().apply(waitFor), sources);
            } else if (step instanceof Steps.Launch<?> launch) {
                launch(launch, context);
                return CompletableFuture.completedFuture(launch);
            }
            Flights<?> flights = ((Steps.Land<?>) step).flights();
            CompletableFuture<?> next = flights.next();
            var unused = next.exceptionally(cancelled -> {
                flights.stop();
                return null;
            });
            return next;
        }

        private void settle(Object value, @Nullable Throwable failure) {
            Throwable cause =
                    failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
            if (cause == null) {
                run.resume(value);
            } else if (cause instanceof RuntimeException exception) {
                run.fail(exception);
            } else {
                result.completeExceptionally(cause);
            }
        }
    }
}
