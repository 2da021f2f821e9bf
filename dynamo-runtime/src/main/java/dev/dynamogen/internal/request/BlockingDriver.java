package dev.dynamogen.internal.request;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.core.exception.SdkClientException;

/** Runs operations on the calling thread, and their flights on a pool. After an interrupt nothing more is sent or called. */
record BlockingDriver(Function<Call<?>, Reply<?>> sender, Executor pool) {
    /** How long a flight may go without a thread before the caller runs it, so that a busy pool is only slower. */
    private static final long PATIENCE_MILLIS = 20;

    <R> R run(Operation<R> operation, RunContext context) {
        Run<R> run = new Run<>(operation, context);
        try {
            for (Operation<?> step = run.advance(); step != null; step = run.advance()) {
                try {
                    run.resume(perform(step, run, context));
                } catch (RuntimeException failure) {
                    run.fail(failure);
                } catch (InterruptedException interrupted) {
                    Thread.currentThread().interrupt();
                    run.fail(Run.aborted());
                }
            }
            return run.result();
        } catch (Error fatal) {
            run.broken = true;
            throw fatal;
        } finally {
            run.end();
        }
    }

    private Object perform(Operation<?> step, Run<?> run, RunContext context) throws InterruptedException {
        if (step instanceof Steps.Send<?> send) {
            return send(send.call(), context);
        } else if (step instanceof Steps.Pause pause) {
            TimeUnit.NANOSECONDS.sleep(pause.time().toNanos());
            return pause.time();
        } else if (step instanceof Steps.Wait<?> wait) {
            return AsyncWait.await(wait.future());
        } else if (step instanceof Steps.Blocking<?> blocking) {
            return blocking.work().apply(inner -> run(inner, context));
        } else if (step instanceof Steps.Launch<?> launch) {
            pool.execute(new PooledFlight<>(launch, context.orStopped(() -> run.broken)).task);
            return launch;
        }
        return land(((Steps.Land<?>) step).flights(), context);
    }

    /** An HTTP client may report an interrupt as an I/O error, which the SDK passes on when it makes no further attempt. */
    private Reply<?> send(Call<?> call, RunContext context) {
        try {
            return sender.apply(call);
        } catch (SdkClientException failure) {
            if (failure instanceof AbortedException || !context.isStopped()) {
                throw failure;
            }
            AbortedException aborted = Run.aborted();
            aborted.addSuppressed(failure);
            throw aborted;
        }
    }

    /** An interrupt ends the flights, and this wait with them. */
    private static Object land(Flights<?> flights, RunContext context) {
        CompletableFuture<?> next = flights.next();
        boolean interrupted = false;
        while (!next.isDone()) {
            if (interrupted || context.isStopped()) {
                flights.stop();
            }
            try {
                next.get(flights.unserved ? 0 : PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
            } catch (InterruptedException interrupt) {
                interrupted = true;
            } catch (TimeoutException | ExecutionException notYet) {
                flights.unserved = flights.runUnclaimed();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return next.join();
    }

    private final class PooledFlight<R> implements Flights.Flight {
        private final Steps.Launch<R> launch;
        private final RunContext context;
        private final AtomicBoolean claimed = new AtomicBoolean();
        private final FutureTask<Boolean> task = new FutureTask<>(this::runIfUnclaimed);

        PooledFlight(Steps.Launch<R> launch, RunContext caller) {
            this.launch = launch;
            this.context = caller.of(launch.flights());
            launch.flights().add(this);
        }

        @Override
        public boolean runIfUnclaimed() {
            if (claimed.getAndSet(true)) {
                return false;
            }
            Operation<R> outcome;
            try {
                outcome = Operation.done(run(launch.operation(), context));
            } catch (RuntimeException | Error failure) {
                outcome = Operation.failed(failure);
            }
            launch.flights().land(this, outcome);
            return true;
        }

        @Override
        public void abort() {
            task.cancel(true);
            runIfUnclaimed();
        }
    }
}
