package dev.dynamogen.internal.request;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.retries.api.AcquireInitialTokenRequest;
import software.amazon.awssdk.retries.api.AcquireInitialTokenResponse;
import software.amazon.awssdk.retries.api.RecordSuccessRequest;
import software.amazon.awssdk.retries.api.RecordSuccessResponse;
import software.amazon.awssdk.retries.api.RefreshRetryTokenRequest;
import software.amazon.awssdk.retries.api.RefreshRetryTokenResponse;
import software.amazon.awssdk.retries.api.RetryStrategy;
import software.amazon.awssdk.retries.api.RetryToken;
import software.amazon.awssdk.retries.api.TokenAcquisitionFailedException;
import software.amazon.awssdk.retries.internal.DefaultAwareRetryStrategy;
import software.amazon.awssdk.retries.internal.RetryStrategyDefaults;

/**
 * A client's own retry strategy, with its back-off and its budget, less the retries that a call's {@link Watcher} rules
 * out. The SDK asks for a call's first token on the thread that makes the call, and from then on the token carries the
 * watcher.
 *
 * @param starting gives the watcher of the call that this thread is starting
 */
public record WatchedRetries(RetryStrategy strategy, Supplier<@Nullable Watcher> starting)
        implements DefaultAwareRetryStrategy {
    private record Token(RetryToken token, Watcher watcher) implements RetryToken {}

    /** The same for the strategy in these settings, or null if the SDK goes by a retry policy. */
    @SuppressWarnings("deprecation") // Clients still take a RetryPolicy, which then outranks any strategy.
    public static @Nullable WatchedRetries of(ClientOverrideConfiguration given, Supplier<@Nullable Watcher> starting) {
        return given.retryStrategy()
                // The first adaptive mode is a policy behind an adapter, which the SDK must find unwrapped.
                .filter(strategy -> given.retryPolicy().isEmpty()
                        && !strategy.getClass().getSimpleName().equals("RetryPolicyAdapter"))
                .map(strategy -> new WatchedRetries(strategy, starting))
                .orElse(null);
    }

    @Override
    public AcquireInitialTokenResponse acquireInitialToken(AcquireInitialTokenRequest request) {
        return watched(strategy.acquireInitialToken(request), starting.get());
    }

    @Override
    public CompletableFuture<AcquireInitialTokenResponse> acquireInitialTokenAsync(AcquireInitialTokenRequest request) {
        Watcher watcher = starting.get();
        return strategy.acquireInitialTokenAsync(request).thenApply(first -> watched(first, watcher));
    }

    private static AcquireInitialTokenResponse watched(AcquireInitialTokenResponse first, @Nullable Watcher watcher) {
        return watcher == null
                ? first
                : AcquireInitialTokenResponse.create(new Token(first.token(), watcher), first.delay());
    }

    @Override
    public RefreshRetryTokenResponse refreshRetryToken(RefreshRetryTokenRequest request) {
        return watched(strategy.refreshRetryToken(allowed(request)), request);
    }

    @Override
    public CompletableFuture<RefreshRetryTokenResponse> refreshRetryTokenAsync(RefreshRetryTokenRequest request) {
        return CompletableFuture.completedFuture(request)
                .thenCompose(asked -> strategy.refreshRetryTokenAsync(allowed(asked)))
                .thenApply(next -> watched(next, request));
    }

    /** The request for the strategy. Throws if the watcher forbids it. */
    private static RefreshRetryTokenRequest allowed(RefreshRetryTokenRequest request) {
        if (!(request.token() instanceof Token held)) {
            return request;
        } else if (!held.watcher.allowsRetryAfter(request.failure())) {
            throw new TokenAcquisitionFailedException("The request must not be repeated", held, request.failure());
        }
        return request.toBuilder().token(held.token).build();
    }

    private static RefreshRetryTokenResponse watched(RefreshRetryTokenResponse next, RefreshRetryTokenRequest request) {
        return request.token() instanceof Token held
                ? RefreshRetryTokenResponse.create(new Token(next.token(), held.watcher), next.delay())
                : next;
    }

    @Override
    public RecordSuccessResponse recordSuccess(RecordSuccessRequest request) {
        return strategy.recordSuccess(
                request.token() instanceof Token held ? RecordSuccessRequest.create(held.token) : request);
    }

    @Override
    public int maxAttempts() {
        return strategy.maxAttempts();
    }

    @Override
    public RetryStrategy.Builder<?, ?> toBuilder() {
        return strategy.toBuilder();
    }

    /** The SDK chooses by this which header tells it how long to wait. */
    @Override
    public boolean usesRetryBehavior21() {
        return strategy instanceof DefaultAwareRetryStrategy own && own.usesRetryBehavior21();
    }

    /** A strategy has its defaults before any plugin sees it. */
    @Override
    public DefaultAwareRetryStrategy addDefaults(RetryStrategyDefaults defaults) {
        return this;
    }

    @Override
    public void close() {
        strategy.close();
    }
}
