package dev.dynamogen.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Runs the two sides of a row by turns of a few milliseconds, so that whatever else the machine is doing touches both
 * alike, and counts the thread's CPU time and allocation for each.
 */
@State(Scope.Benchmark)
public class PairBenchmark {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final long TURN_NANOS = 5_000_000;

    @Param("")
    public String row = "";

    @Param("0")
    public int warmUpSeconds;

    private Pair pair = Pair.of(Object::new, Object::new);

    /** Totals of one iteration, which JMH adds up over the threads. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long oursCalls;
        public long oursNanos;
        public long oursBytes;
        public long peerCalls;
        public long peerNanos;
        public long peerBytes;

        @Setup(Level.Iteration)
        public void clear() {
            oursCalls = oursNanos = oursBytes = peerCalls = peerNanos = peerBytes = 0;
        }
    }

    /** How many calls fill each side's turn. */
    @State(Scope.Thread)
    public static class Pace {
        int ours = 1;
        int peer = 1;
    }

    private record Turn(int calls, long nanos, long bytes) {
        int nextCalls() {
            return (int) Math.max(1, Math.min(2L * calls, calls * TURN_NANOS / Math.max(1, nanos)));
        }
    }

    /** The warm-up is counted in CPU time and waits for the JIT compiler, so a busy machine only makes it take longer. */
    @Setup
    public void open(Blackhole results) {
        pair = Suite.all().stream()
                .flatMap(suite -> suite.rows().stream())
                .filter(candidate -> candidate.name().equals(row))
                .map(found -> ((Row.Timed) found).pair().get())
                .findFirst()
                .orElseThrow();
        Totals totals = new Totals();
        Pace pace = new Pace();
        while (totals.oursNanos + totals.peerNanos < TimeUnit.SECONDS.toNanos(warmUpSeconds)) {
            byTurns(totals, pace, results);
        }
    }

    @TearDown
    public void close() {
        pair.close();
    }

    @Benchmark
    public void byTurns(Totals totals, Pace pace, Blackhole results) {
        Turn ours = turn(pair.ours(), pace.ours, results);
        Turn peer = turn(pair.peer(), pace.peer, results);
        totals.oursCalls += ours.calls;
        totals.oursNanos += ours.nanos;
        totals.oursBytes += ours.bytes;
        totals.peerCalls += peer.calls;
        totals.peerNanos += peer.nanos;
        totals.peerBytes += peer.bytes;
        pace.ours = ours.nextCalls();
        pace.peer = peer.nextCalls();
    }

    private static Turn turn(Supplier<?> side, int calls, Blackhole results) {
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        long nanos = THREADS.getCurrentThreadCpuTime();
        for (int i = 0; i < calls; i++) {
            results.consume(side.get());
        }
        return new Turn(
                calls, THREADS.getCurrentThreadCpuTime() - nanos, THREADS.getCurrentThreadAllocatedBytes() - bytes);
    }
}
