package dev.dynamogen.request;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Steps through one operation, stopping wherever it needs a driver to send, pause or fork. */
final class Run<R> {
    private final Deque<Operation<?>> waiting = new ArrayDeque<>(4);
    private Operation<?> current;

    Run(Operation<R> operation) {
        current = operation;
    }

    /** The next step for the driver, or null at the end. Throws a failure that nothing recovers from. */
    @Nullable
    Operation<?> advance() {
        while (true) {
            if (current instanceof Steps.Then<?, ?> then) {
                waiting.push(then);
                current = then.first();
            } else if (current instanceof Steps.Recover<?> recover) {
                waiting.push(recover);
                current = recover.attempt();
            } else if (!(current instanceof Steps.Done<?> done)) {
                return current;
            } else if (waiting.isEmpty()) {
                return null;
            } else if (waiting.pop() instanceof Steps.Then<?, ?> then) {
                try {
                    current = next(then, done.result());
                } catch (RuntimeException failure) {
                    fail(failure);
                }
            }
        }
    }

    @SuppressWarnings("unchecked") // The result is that of then.first().
    private static <A> Operation<?> next(Steps.Then<A, ?> then, Object result) {
        return then.next().apply((A) result);
    }

    /** The driver's step gave this result. */
    void resume(Object result) {
        current = Operation.done(result);
    }

    /** The driver's step failed. Throws when nothing recovers from that. */
    void fail(RuntimeException failure) {
        RuntimeException latest = failure;
        while (!waiting.isEmpty()) {
            if (waiting.pop() instanceof Steps.Recover<?> recover) {
                try {
                    current = recover.handler().apply(latest);
                    return;
                } catch (RuntimeException thrown) {
                    latest = thrown;
                }
            }
        }
        throw latest;
    }

    @SuppressWarnings("unchecked") // With nothing waiting, the current step is the whole operation.
    R result() {
        return ((Steps.Done<R>) current).result();
    }
}
