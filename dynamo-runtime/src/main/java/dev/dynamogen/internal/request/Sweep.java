package dev.dynamogen.internal.request;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Works on many rows side by side, where most may need no request. Handing a row to a thread costs more than finding
 * that out, so a flight goes on taking rows until one does need a request.
 *
 * @param <T> the type of the rows
 * @param <R> what the work on each gives
 */
public final class Sweep<T, R> {
    /** A flight lands after so many rows at the latest, so that the listener is not kept waiting. */
    private static final int MOST_IN_A_FLIGHT = 64;

    private final Flights<List<R>> flights;
    private final Queue<T> left;
    private final Function<T, Operation<R>> work;
    private final Consumer<? super R> listener;

    private Sweep(
            Flights<List<R>> flights, List<T> rows, Function<T, Operation<R>> work, Consumer<? super R> listener) {
        this.flights = flights;
        this.left = new ConcurrentLinkedQueue<>(rows);
        this.work = work;
        this.listener = listener;
    }

    /**
     * Does the work on each row, and gives the results to the listener one at a time. After a failure no more is begun.
     *
     * @param work gives {@link Operation#done} for a row that needs no request
     */
    public static <T, R> Operation<Boolean> of(
            String table, List<T> rows, Function<T, Operation<R>> work, Consumer<? super R> listener) {
        return Flights.<List<R>>to(table, Traffic.Load.WRITES).then(flights -> {
            Sweep<T, R> sweep = new Sweep<>(flights, rows, work, listener);
            return sweep.stopping(Operation.defer(sweep::proceed)).recover(flights::abandon);
        });
    }

    private Operation<Boolean> proceed() {
        T first = flights.hasRoom() && !flights.hasLanded() ? left.poll() : null;
        if (first != null) {
            return flights.launch(stopping(new Steps.AskContext().then(context -> fly(first, context))))
                    .then(launched -> proceed());
        }
        return flights.isEmpty()
                ? Operation.done(true)
                : flights.landing().then(results -> {
                    results.forEach(listener);
                    return proceed();
                });
    }

    private Operation<List<R>> fly(T first, RunContext context) {
        List<R> results = new ArrayList<>();
        for (T row = first; row != null; row = results.size() < MOST_IN_A_FLIGHT ? left.poll() : null) {
            context.stopIfAsked();
            Operation<R> step = work.apply(row);
            if (!(step instanceof Steps.Done<R> done)) {
                return step.map(result -> {
                    results.add(result);
                    return results;
                });
            }
            results.add(done.result());
        }
        return Operation.done(results);
    }

    /** The operation, whose failure leaves no rows for the flights that are under way. */
    private <S> Operation<S> stopping(Operation<S> operation) {
        return operation.recover(failure -> {
            left.clear();
            throw failure;
        });
    }
}
