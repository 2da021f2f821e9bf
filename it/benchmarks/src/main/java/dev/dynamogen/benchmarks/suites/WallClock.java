package dev.dynamogen.benchmarks.suites;

import dev.dynamogen.benchmarks.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Times work that is partly done by other threads or processes, which the caller's CPU time would leave out. */
final class WallClock {
    private static final long TURN_NANOS = 500_000_000;
    private static final int WARM_UP_TURNS = 12;
    private static final int TURNS = 7;

    private WallClock() {}

    /** Runs the two sides by turns, and returns the turn with the median ratio. */
    static Figures byTurns(Supplier<?> ours, Supplier<?> peer) {
        List<Figures> turns = new ArrayList<>();
        for (int i = 0; i < WARM_UP_TURNS + TURNS; i++) {
            turns.add(Figures.ofNanos(nanosPerCall(ours), nanosPerCall(peer)));
        }
        return Figures.median(turns.subList(WARM_UP_TURNS, turns.size()));
    }

    private static double nanosPerCall(Supplier<?> work) {
        long start = System.nanoTime();
        int calls = 0;
        for (; System.nanoTime() - start < TURN_NANOS; calls++) {
            Objects.requireNonNull(work.get());
        }
        return (double) (System.nanoTime() - start) / calls;
    }
}
