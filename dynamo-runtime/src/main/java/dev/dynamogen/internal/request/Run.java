package dev.dynamogen.internal.request;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.AbortedException;

/** Steps through one operation, stopping wherever it needs a driver to send or to wait. */
final class Run<R> {
    private final Deque<Operation<?>> waiting = new ArrayDeque<>(4);
    private final RunContext context;
    private volatile Traffic.@Nullable Turn turn;
    private Operation<?> current;
    private @Nullable Subject sent;

    /** Whether an {@link Error} has ended it. That passes every handler, so nothing else tells its flights to stop. */
    volatile boolean broken;

    Run(Operation<R> operation, RunContext context) {
        this.current = operation;
        this.context = context;
    }

    /** What a call that was interrupted ends with. */
    static AbortedException aborted() {
        return AbortedException.create("The thread was interrupted, so the call was stopped");
    }

    /**
     * The next step for the driver, or null at the end. Throws a failure that nothing recovers from. After a stop, a result
     * that needs no further step is still given.
     */
    @Nullable
    Operation<?> advance() {
        while (true) {
            if (current instanceof Steps.Then<?, ?> then) {
                waiting.push(then);
                current = then.first();
            } else if (current instanceof Steps.Recover<?> recover) {
                waiting.push(recover);
                current = recover.attempt();
            } else if (current instanceof Steps.Done<?> || current instanceof Steps.Failed<?>) {
                if (!waiting.isEmpty()) {
                    unwind(waiting.pop());
                } else if (current instanceof Steps.Failed<?> failed) {
                    throw failed.failure();
                } else {
                    return null;
                }
            } else if (current instanceof Steps.AskContext) {
                resume(context);
            } else if (!(current instanceof Steps.Land<?>) && context.isStopped()) {
                fail(aborted());
            } else if (current instanceof Steps.Send<?> send && !send.admitted() && context.window() != null) {
                Traffic.Turn next =
                        context.traffic().enter(context.window(), send.call().entries());
                turn = next;
                current = BulkSend.of(send.call(), next, context.stopped());
            } else if (current instanceof Steps.Send<?> send && context.meter().isOn()) {
                sent = context.meter().sending(send.call());
                return new Steps.Send<>(
                        send.call().asking(Meter.askingForCapacity(send.call().request())), true);
            } else {
                return current;
            }
        }
    }

    /** Hands the current result or failure to a step that waits for it. */
    private void unwind(Operation<?> waiter) {
        try {
            if (waiter instanceof Steps.Then<?, ?> then && current instanceof Steps.Done<?> done) {
                current = next(then, done.result());
            } else if (waiter instanceof Steps.Recover<?> recover && current instanceof Steps.Failed<?> failed) {
                current = recover.handler().apply(failed.failure());
            }
        } catch (RuntimeException failure) {
            fail(failure);
        }
    }

    @SuppressWarnings("unchecked") // The result is that of then.first().
    private static <A> Operation<?> next(Steps.Then<A, ?> then, Object result) {
        return then.next().apply((A) result);
    }

    /** Gives up the place that a request holds, however the run has ended. */
    void end() {
        Traffic.Turn held = turn;
        if (held != null) {
            held.end();
        }
    }

    /** The driver's step gave this result. */
    void resume(Object result) {
        if (context.meter().isOn() && current instanceof Steps.Send<?>) {
            context.meter().answered(sent, (Reply<?>) result);
        }
        current = Operation.done(result);
    }

    /** The driver's step failed. */
    void fail(RuntimeException failure) {
        current = new Steps.Failed<>(failure);
    }

    @SuppressWarnings("unchecked") // With nothing waiting, the current step is the whole operation.
    R result() {
        return ((Steps.Done<R>) current).result();
    }
}
