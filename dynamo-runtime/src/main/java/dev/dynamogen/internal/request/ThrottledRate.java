package dev.dynamogen.internal.request;

import java.util.concurrent.TimeUnit;

/**
 * Spaces the requests to a table that throttles even one at a time. A table has no capacity left at either of two
 * throttles, so the work done between them gives its rate. Requests then start a little below that rate and speed up,
 * until the next throttle gives a new one.
 */
final class ThrottledRate {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final long SHORTEST_MEASURE = SECOND / 20;

    /** With fewer, one entry more or less would change the rate too much. */
    private static final int FEWEST_ENTRIES = 20;

    private static final long FORGOTTEN_AFTER = 60 * SECOND;
    private static final double FIRST_SHARE = 0.93;
    private static final double SPEED_UP = 0.0002;
    private static final int FREE_AFTER = 200;

    /** Throttles that come this soon, this often, are not about the rate, and spacing would only slow things down. */
    private static final int SOON = 5;

    private static final int OFTEN = 4;

    private double nanosPerEntry;
    private long nextStart = System.nanoTime();
    private long lastActive = nextStart;
    private boolean measuring;
    private long measuredFrom;
    private long entriesDone;
    private int requests;
    private int futile;

    /** Books a request for so many entries, and gives how long it must wait. */
    long book(int entries, long now) {
        long idle = now - lastActive;
        measuring &= idle < 2 * SECOND;
        if (++requests > FREE_AFTER || idle > FORGOTTEN_AFTER) {
            nanosPerEntry = 0;
            futile = 0;
        }
        long cost = (long)
                Math.min((double) SECOND, entries * nanosPerEntry / (FIRST_SHARE + SPEED_UP * requests * requests));
        // Capacity that was left unused is kept for a while.
        nextStart = cost == 0 ? now : Math.max(nextStart, now - SECOND) + cost;
        lastActive = Math.max(now, nextStart);
        return Math.max(0, nextStart - now);
    }

    /** A request that was sent before the last throttle used capacity from before it too, so it does not count. */
    void done(int entries, long sent, long now) {
        entriesDone += sent - measuredFrom >= 0 ? entries : 0;
        lastActive = Math.max(lastActive, now);
    }

    /** @param alone whether no other request was in flight, whose retries come unspaced */
    void throttled(long now, boolean alone) {
        nextStart = Math.max(nextStart, now);
        long measured = now - measuredFrom;
        if (measuring) {
            int fewest = measured < SECOND ? FEWEST_ENTRIES : 1;
            if (measured < SHORTEST_MEASURE || entriesDone < fewest) {
                return;
            }
            // Spacing is judged once it has been tried.
            if (nanosPerEntry > 0 || futile >= OFTEN) {
                futile = requests < SOON && alone ? futile + 1 : 0;
            }
            nanosPerEntry = futile < OFTEN ? measured / (double) entriesDone : 0;
        }
        measuring = true;
        measuredFrom = now;
        entriesDone = 0;
        requests = 0;
    }
}
