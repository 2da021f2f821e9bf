package dev.dynamogen.internal.request;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.retry.AwsRetryPolicy;
import software.amazon.awssdk.core.SdkPlugin;
import software.amazon.awssdk.core.SdkServiceClientConfiguration;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.core.retry.RetryMode;
import software.amazon.awssdk.core.retry.RetryPolicy;
import software.amazon.awssdk.core.retry.conditions.AndRetryCondition;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;

/**
 * Attaches a watcher to one request, on any client. The SDK copies its whole configuration for such a request, so the
 * JSON back end prepares its clients once instead.
 */
public record WatcherPlugin(Watcher watcher) implements SdkPlugin, ExecutionInterceptor {
    /** The request with the watcher, if there is one. */
    public static DynamoDbRequest attach(DynamoDbRequest request, @Nullable Watcher watcher) {
        return watcher == null
                ? request
                : (DynamoDbRequest) request.toBuilder()
                        .overrideConfiguration(settings -> settings.addPlugin(new WatcherPlugin(watcher)))
                        .build();
    }

    @Override
    public void configureClient(SdkServiceClientConfiguration.Builder client) {
        ClientOverrideConfiguration given = client.overrideConfiguration();
        WatchedRetries retries = WatchedRetries.of(given, () -> watcher);
        ClientOverrideConfiguration.Builder watched =
                retries == null ? withWatchedPolicy(given) : given.toBuilder().retryStrategy(retries);
        List<ExecutionInterceptor> interceptors = new ArrayList<>(given.executionInterceptors());
        interceptors.add(this);
        client.overrideConfiguration(watched.executionInterceptors(interceptors).build());
        watcher.attached();
    }

    @SuppressWarnings("deprecation") // Clients still take a RetryPolicy.
    private ClientOverrideConfiguration.Builder withWatchedPolicy(ClientOverrideConfiguration given) {
        RetryPolicy policy = given.retryPolicy()
                .orElseGet(() -> AwsRetryPolicy.forRetryMode(RetryMode.ADAPTIVE).toBuilder()
                        .numRetries(given.retryStrategy().orElseThrow().maxAttempts() - 1)
                        .build());
        return given.toBuilder()
                .retryPolicy(policy.toBuilder()
                        .retryCondition(AndRetryCondition.create(
                                attempt -> watcher.allowsRetryAfter(attempt.exception()), policy.retryCondition()))
                        .build());
    }

    @Override
    public void beforeTransmission(Context.BeforeTransmission context, ExecutionAttributes attributes) {
        watcher.transmitting();
    }
}
