package dev.dynamogen.benchmarks.suites;

import dev.dynamogen.benchmarks.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/** Times work that is partly done by other threads or processes, which the caller's CPU time would leave out. */
final class WallClock {
    private static final long TURN_NANOS = 500_000_000;
    private static final int WARM_UP_TURNS = 12;
    private static final int TURNS = 7;

    private WallClock() {}

    /** Runs the two sides by turns, and returns the turn with the median ratio. */
    static Figures byTurns(int threads, Supplier<?> ours, Supplier<?> peer)
            throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Figures> turns = new ArrayList<>();
            for (int i = 0; i < WARM_UP_TURNS + TURNS; i++) {
                turns.add(Figures.ofNanos(nanosPerCall(pool, threads, ours), nanosPerCall(pool, threads, peer)));
            }
            return Figures.median(turns.subList(WARM_UP_TURNS, turns.size()));
        } finally {
            pool.shutdownNow();
        }
    }

    private static double nanosPerCall(ExecutorService pool, int threads, Supplier<?> work)
            throws InterruptedException, ExecutionException {
        long start = System.nanoTime();
        Callable<Integer> turn = () -> {
            int calls = 0;
            for (; System.nanoTime() - start < TURN_NANOS; calls++) {
                Objects.requireNonNull(work.get());
            }
            return calls;
        };
        long calls = 0;
        for (Future<Integer> thread : pool.invokeAll(Collections.nCopies(threads, turn))) {
            calls += thread.get();
        }
        return (double) (System.nanoTime() - start) / (double) calls;
    }
}
