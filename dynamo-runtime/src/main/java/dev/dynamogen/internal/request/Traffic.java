package dev.dynamogen.internal.request;

import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Bounds the bulk requests that one handle has in flight, in all and for each table. Single calls pass it by. */
public final class Traffic {
    /** A table for each tenant can make for any number. */
    private static final int REMEMBERED_WINDOWS = 4_096;

    private final int concurrency;
    private final Map<List<?>, Window> windows = new LinkedHashMap<>();
    private final Set<Turn> waiting = new LinkedHashSet<>();
    private int inFlight;

    /** The kinds of request that use a table's capacity in different measure. */
    public enum Load {
        WRITES,
        GETS,
        PAGES
    }

    /** For so many requests at a time. */
    Traffic(int concurrency) {
        this.concurrency = concurrency;
    }

    /** The most bulk requests in flight. */
    public int concurrency() {
        return concurrency;
    }

    synchronized Window window(String table, Load load) {
        if (windows.size() > REMEMBERED_WINDOWS) {
            windows.remove(windows.keySet().iterator().next());
        }
        return windows.computeIfAbsent(List.of(table, load), key -> new Window(concurrency));
    }

    synchronized int size(Window window) {
        return window.size();
    }

    /** Joins the queue for a request of so many entries. The turn must be ended, whatever happens. */
    Turn enter(Window window, int entries) {
        Turn turn = new Turn(window, entries);
        synchronized (this) {
            waiting.add(turn);
        }
        admit();
        return turn;
    }

    /** A turn is told outside the lock, since its request may be sent on this very thread. */
    private void admit() {
        for (Turn turn = nextAdmitted(); turn != null; turn = nextAdmitted()) {
            turn.admitted.complete(Duration.ofNanos(turn.delay));
        }
    }

    private synchronized @Nullable Turn nextAdmitted() {
        for (Iterator<Turn> turns = waiting.iterator(); inFlight < concurrency && turns.hasNext(); ) {
            Turn turn = turns.next();
            if (turn.window.inFlight < turn.window.size()) {
                turns.remove();
                turn.begin();
                return turn;
            }
        }
        return null;
    }

    /** One request's place in the queue, and then among those in flight. */
    final class Turn {
        /** Completes with the time that the request must still wait. */
        final CompletableFuture<Duration> admitted = new CompletableFuture<>();

        private final Window window;
        private final int entries;
        private boolean holdsPlace;
        private int shrinksAtStart;
        private long delay;
        private volatile long sent;

        private Turn(Window window, int entries) {
            this.window = window;
            this.entries = entries;
        }

        private void begin() {
            holdsPlace = true;
            inFlight++;
            window.inFlight++;
            shrinksAtStart = window.shrinks();
            sent = System.nanoTime();
            delay = window.rate.book(entries, sent);
        }

        /** An attempt at the request is on its way. */
        void sending() {
            sent = System.nanoTime();
        }

        /** An attempt at the request was throttled. */
        void throttled() {
            synchronized (Traffic.this) {
                window.throttled(shrinksAtStart);
                window.rate.throttled(System.nanoTime(), window.inFlight == 1);
            }
        }

        /** The reply has come, and left so many entries undone for want of capacity. */
        void answered(int shed) {
            synchronized (Traffic.this) {
                window.rate.done(entries - shed, sent, System.nanoTime());
                if (shed > 0) {
                    throttled();
                } else if (delay == 0) {
                    // More at a time would gain nothing while requests have to wait for the rate.
                    window.whole(shrinksAtStart);
                }
            }
        }

        void end() {
            synchronized (Traffic.this) {
                waiting.remove(this);
                inFlight -= holdsPlace ? 1 : 0;
                window.inFlight -= holdsPlace ? 1 : 0;
                holdsPlace = false;
            }
            admit();
        }
    }
}
