package dev.dynamogen.internal.request;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.utils.CompletableFutureUtils;

/** A blocking call on a handle that has only an async client. */
final class AsyncWait {
    /** The SDK completes its futures on eight threads or more, and a waiting call needs one of them to be free. */
    private static final Semaphore COMPLETION_THREADS = new Semaphore(7);

    private AsyncWait() {}

    /** Makes the call, unless waiting on this thread could keep its reply from arriving. */
    static <R> R of(Supplier<R> call) {
        String thread = Thread.currentThread().getName();
        boolean completes = thread.startsWith("sdk-async-response");
        if (thread.startsWith("aws-java-sdk-NettyEventLoop") || (completes && !COMPLETION_THREADS.tryAcquire())) {
            throw new IllegalStateException(
                    "A blocking call on the SDK's thread " + thread
                            + " could wait for ever, since this Dynamo has only an async client; use async() there, or give it a blocking client too");
        }
        try {
            return call.get();
        } finally {
            COMPLETION_THREADS.release(completes ? 1 : 0);
        }
    }

    /** Waits for the future, and fails it on an interrupt. */
    static <R> R await(CompletableFuture<R> running) {
        try {
            running.get();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            running.completeExceptionally(Run.aborted());
        } catch (ExecutionException thrownBelow) {
            // The SDK clears an interrupt that comes while this thread starts a request, and fails the request for it.
            if (thrownBelow.getCause() instanceof SdkClientException failure
                    && failure.getCause() instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            // Joining gives the failure this thread's stack too.
        }
        return CompletableFutureUtils.joinLikeSync(running);
    }
}
