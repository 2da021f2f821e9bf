package dev.dynamogen.internal.wire;

import dev.dynamogen.internal.request.Backend;
import dev.dynamogen.internal.schema.SdkVersion;
import dev.dynamogen.wire.BackendChoice;
import dev.dynamogen.wire.BackendKind;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.utils.SdkAutoCloseable;

/**
 * A handle's clients, and the back end that suits them all.
 *
 * @param client the blocking client, if there is one
 * @param asyncClient the async client, if there is one
 * @param backend how items travel
 * @param choice which back end that is, and why
 * @param built the clients that were built here
 */
public record Connection(
        @Nullable DynamoDbClient client,
        @Nullable DynamoDbAsyncClient asyncClient,
        Backend backend,
        BackendChoice choice,
        List<SdkAutoCloseable> built) {

    /**
     * Takes each client, or builds it from its builder.
     *
     * @param preferred the back end to use if the clients allow it
     * @param trusted the class names of the interceptors that do not rule out JSON
     */
    public static Connection open(
            @Nullable Object client, @Nullable Object asyncClient, BackendKind preferred, Set<String> trusted) {
        if (client == null && asyncClient == null) {
            throw new IllegalStateException("A Dynamo needs a client: call client(...) or asyncClient(...)");
        }
        SdkVersion.check(DynamoDbClient.class);
        return new Connector(preferred, trusted).connect(client, asyncClient);
    }

    /** Closes the clients that were built here. */
    public void close() {
        built.forEach(SdkAutoCloseable::close);
    }
}
