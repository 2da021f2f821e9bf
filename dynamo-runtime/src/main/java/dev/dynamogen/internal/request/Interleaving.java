package dev.dynamogen.internal.request;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads several runs of chunks side by side, and gives the chunks as they arrive. The next chunk of a run is asked for
 * before this one is given, so a single run is read ahead.
 *
 * @param <T> the type of the rows
 */
public final class Interleaving<T> {
    private final Flights<Chunk<T>> flights;
    private final Deque<Operation<Chunk<T>>> due;
    private @Nullable RuntimeException failure;

    private Interleaving(Flights<Chunk<T>> flights, List<Operation<Chunk<T>>> first) {
        this.flights = flights;
        this.due = new ArrayDeque<>(first);
    }

    /** The runs that begin with these chunks of a table, as one run. */
    public static <T> Operation<Chunk<T>> chunks(String table, List<Operation<Chunk<T>>> first) {
        return new Steps.AskContext().then(context -> {
            Flights<Chunk<T>> flights = new Flights<>(context.traffic(), table, Traffic.Load.PAGES);
            context.meter().readsAhead(flights);
            return new Interleaving<>(flights, first).next();
        });
    }

    private Operation<Chunk<T>> next() {
        // A chunk that failed is lost to its run, so to go on would leave rows out.
        return Operation.defer(() -> failure != null ? Operation.<Boolean>failed(failure) : launchDue())
                .then(launched -> flights.landing())
                .then(chunk -> {
                    Optional.ofNullable(chunk.next()).ifPresent(due::add);
                    return launchDue().map(launched -> new Chunk<>(chunk.items(), flights.isEmpty() ? null : next()));
                })
                .recover(thrown -> {
                    failure = thrown;
                    return flights.abandon(thrown);
                });
    }

    private Operation<Boolean> launchDue() {
        return due.isEmpty() || !flights.hasRoom()
                ? Operation.done(true)
                : flights.launch(due.remove()).then(launched -> launchDue());
    }
}
