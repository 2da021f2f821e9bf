package dev.dynamogen.wire;

import dev.dynamogen.request.Backend;
import dev.dynamogen.request.MapBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClientBuilder;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;
import software.amazon.awssdk.utils.SdkAutoCloseable;

/**
 * A handle's clients, and the back end that suits them all.
 *
 * @param client the blocking client, if there is one
 * @param asyncClient the async client, if there is one
 * @param backend how items travel
 * @param built the clients that were built here
 */
public record Connection(
        @Nullable DynamoDbClient client,
        @Nullable DynamoDbAsyncClient asyncClient,
        Backend backend,
        List<SdkAutoCloseable> built) {

    /** What the handle's builder was given. */
    public static final class Settings {
        private @Nullable Object client;
        private @Nullable Object asyncClient;

        /** The blocking client, or its builder. */
        public void client(Object clientOrBuilder) {
            client = Objects.requireNonNull(clientOrBuilder, "client");
        }

        /** The async client, or its builder. */
        public void asyncClient(Object clientOrBuilder) {
            asyncClient = Objects.requireNonNull(clientOrBuilder, "asyncClient");
        }
    }

    /** Builds the clients that were given as builders. */
    public static Connection open(Settings settings) {
        if (settings.client == null && settings.asyncClient == null) {
            throw new IllegalStateException("A handle needs a client: call client(...) or asyncClient(...)");
        }
        List<SdkAutoCloseable> built = new ArrayList<>();
        DynamoDbClient client = settings.client instanceof DynamoDbClientBuilder builder
                ? kept(builder.build(), built)
                : (DynamoDbClient) settings.client;
        DynamoDbAsyncClient asyncClient = settings.asyncClient instanceof DynamoDbAsyncClientBuilder builder
                ? kept(builder.build(), built)
                : (DynamoDbAsyncClient) settings.asyncClient;
        return new Connection(client, asyncClient, MapBackend.INSTANCE, built);
    }

    private static <C extends SdkAutoCloseable> C kept(C client, List<SdkAutoCloseable> built) {
        built.add(client);
        return client;
    }

    /** Closes the clients that were built here. */
    public void close() {
        built.forEach(SdkAutoCloseable::close);
    }
}
