package dev.dynamogen.internal.request;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.utils.ThreadFactoryBuilder;

/** Threads of one handle: the user's executor, or a bounded pool whose threads start on use and end when idle. */
final class Workers implements Executor {
    private static final int FEWEST_THREADS = 4;
    private static final long IDLE_SECONDS = 60;

    private final @Nullable Executor given;
    private final int threads;
    private @Nullable ThreadPoolExecutor own;
    private boolean closed;

    /** The given executor, or for null a pool of its own for so many requests at a time. */
    Workers(@Nullable Executor given, int concurrency) {
        this.threads = Math.max(FEWEST_THREADS, concurrency);
        this.given = given;
    }

    /** Runs the task on another thread, or on this one when none will take it. */
    @Override
    public void execute(Runnable task) {
        try {
            (given != null ? given : pool()).execute(task);
        } catch (RejectedExecutionException refused) {
            task.run();
        }
    }

    private synchronized Executor pool() {
        if (closed) {
            return Runnable::run;
        } else if (own == null) {
            own = new ThreadPoolExecutor(
                    threads,
                    threads,
                    IDLE_SECONDS,
                    TimeUnit.SECONDS,
                    new LinkedBlockingQueue<>(),
                    new ThreadFactoryBuilder()
                            .threadNamePrefix("dynamogen")
                            .daemonThreads(true)
                            .build());
            own.allowCoreThreadTimeOut(true);
        }
        return own;
    }

    /** Ends the pool's threads once their work is done. The user's executor is left as it is. */
    synchronized void close() {
        closed = true;
        if (own != null) {
            own.shutdown();
        }
    }
}
