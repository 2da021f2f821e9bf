package dev.dynamogen.internal.request;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The operations that one call has under way side by side. All bulk work goes through this. The call launches them and
 * takes their results one at a time, so its own state needs no lock, and their requests wait for room in the handle's
 * {@link Traffic}.
 *
 * @param <R> what each of them gives
 */
public final class Flights<R> {
    final Window window;
    private final Traffic traffic;
    private final Set<Flight> aloft = ConcurrentHashMap.newKeySet();
    private final Deque<Operation<R>> landed = new ArrayDeque<>();
    private @Nullable CompletableFuture<Operation<R>> awaited;
    private int open;
    private volatile boolean stopped;

    /** Whether the executor left the last flight for the waiting thread to run. */
    boolean unserved;

    /** One operation under way. */
    interface Flight {
        /** Runs it on this thread if no other has begun to, and tells whether it did. */
        default boolean runIfUnclaimed() {
            return false;
        }

        /** Ends it as soon as can be. */
        void abort();
    }

    Flights(Traffic traffic, String table, Traffic.Load load) {
        this.traffic = traffic;
        this.window = traffic.window(table, load);
    }

    /** No flights yet, for requests of one kind to a table. */
    public static <R> Operation<Flights<R>> to(String table, Traffic.Load load) {
        return Operation.traffic().map(traffic -> new Flights<>(traffic, table, load));
    }

    /** Runs the operations side by side, and gives their results in order. After a failure no more are begun. */
    public static <R> Operation<List<R>> all(String table, Traffic.Load load, List<Operation<R>> operations) {
        return all(table, load, operations, result -> {});
    }

    /** The same, and gives each result to the listener as it arrives. */
    public static <R> Operation<List<R>> all(
            String table, Traffic.Load load, List<Operation<R>> operations, Consumer<? super R> listener) {
        if (operations.size() <= 1) {
            return Operation.inTurn(operations)
                    .then(results -> Operation.each(results, listener).map(told -> results));
        }
        return Flights.<Map.Entry<Integer, R>>to(table, load).then(flights -> {
            List<R> results = new ArrayList<>(Collections.nCopies(operations.size(), null));
            return collect(flights, operations, 0, (result, position) -> {
                        results.set(position, result);
                        listener.accept(result);
                    })
                    .map(count -> results)
                    .recover(flights::abandon);
        });
    }

    private static <R> Operation<Integer> collect(
            Flights<Map.Entry<Integer, R>> flights,
            List<Operation<R>> operations,
            int next,
            ObjIntConsumer<R> results) {
        if (next < operations.size() && flights.hasRoom() && !flights.hasLanded()) {
            return flights.launch(operations.get(next).map(result -> Map.entry(next, result)))
                    .then(launched -> collect(flights, operations, next + 1, results));
        }
        return flights.isEmpty()
                ? Operation.done(next)
                : flights.landing().then(result -> {
                    results.accept(result.getValue(), result.getKey());
                    return collect(flights, operations, next, results);
                });
    }

    /** Whether every result has been taken. */
    public boolean isEmpty() {
        return open == 0;
    }

    /** Whether the table would take one more. */
    public boolean hasRoom() {
        return open < traffic.size(window);
    }

    /** Whether one has ended, whose result may be a reason not to begin another. */
    public boolean hasLanded() {
        return open > aloft.size();
    }

    /** Begins the operation, and does not wait for it. */
    public Operation<?> launch(Operation<R> operation) {
        return new Steps.Launch<>(this, operation);
    }

    /** The result, or the failure, of the next one to end. There must be one. */
    public Operation<R> landing() {
        return new Steps.Land<>(this).then(outcome -> outcome);
    }

    /** Fails once the others have ended, so that no request is under way when the caller sees the failure. */
    public <S> Operation<S> abandon(RuntimeException failure) {
        return drain().then(drained -> Operation.failed(failure));
    }

    /** Waits until all have ended, and drops their results. */
    Operation<Boolean> drain() {
        return isEmpty() ? Operation.done(true) : new Steps.Land<>(this).then(ignored -> drain());
    }

    void add(Flight flight) {
        open++;
        aloft.add(flight);
    }

    void land(Flight flight, Operation<R> outcome) {
        CompletableFuture<Operation<R>> waiting;
        synchronized (this) {
            waiting = awaited;
            awaited = null;
            if (waiting == null) {
                landed.add(outcome);
            }
            aloft.remove(flight);
        }
        if (waiting != null) {
            waiting.complete(outcome);
        }
    }

    synchronized CompletableFuture<Operation<R>> next() {
        open--;
        if (!landed.isEmpty()) {
            return CompletableFuture.completedFuture(landed.remove());
        }
        awaited = new CompletableFuture<>();
        return awaited;
    }

    boolean runUnclaimed() {
        return aloft.stream().anyMatch(Flight::runIfUnclaimed);
    }

    boolean isStopped() {
        return stopped;
    }

    void stop() {
        stopped = true;
        aloft.forEach(Flight::abort);
    }
}
