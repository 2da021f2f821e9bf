package dev.dynamogen.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Reply;
import dev.dynamogen.wire.BackendKind;
import java.time.Duration;
import java.util.Set;
import java.util.function.Consumer;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.retries.api.RetryStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.utils.CompletableFutureUtils;

/** Connections to a scripted server. */
final class Clients {
    static final int ATTEMPTS = 3;

    private Clients() {}

    /** Both clients, with the SDK's retries but no pause between them. */
    static Connection open(
            ScriptedServer server, BackendKind kind, Consumer<ClientOverrideConfiguration.Builder> more) {
        Consumer<ClientOverrideConfiguration.Builder> overrides =
                more.andThen(c -> c.retryStrategy(defaultRetries(server).toBuilder()
                        .maxAttempts(ATTEMPTS)
                        .backoffStrategy(BackoffStrategy.fixedDelayWithoutJitter(Duration.ofMillis(20)))
                        .throttlingBackoffStrategy(BackoffStrategy.retryImmediately())
                        .build()));
        Connection connection = Connection.open(
                server.aim(DynamoDbClient.builder()).overrideConfiguration(overrides),
                server.aim(DynamoDbAsyncClient.builder()).overrideConfiguration(overrides),
                kind,
                Set.of());
        assertThat(connection.choice().kind()).as(connection.choice().reason()).isEqualTo(kind);
        return connection;
    }

    private static RetryStrategy defaultRetries(ScriptedServer server) {
        try (DynamoDbClient client = server.aim(DynamoDbClient.builder()).build()) {
            return client.serviceClientConfiguration()
                    .overrideConfiguration()
                    .retryStrategy()
                    .orElseThrow();
        }
    }

    static <T> Reply<T> send(Connection connection, boolean async, Call<T> call) {
        return async
                ? CompletableFutureUtils.joinLikeSync(connection.backend().send(connection.asyncClient(), call))
                : connection.backend().send(connection.client(), call);
    }
}
