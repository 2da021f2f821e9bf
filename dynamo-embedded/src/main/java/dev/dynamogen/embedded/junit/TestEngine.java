package dev.dynamogen.embedded.junit;

import dev.dynamogen.embedded.EmbeddedDynamo;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** One test's engine, and its clients, which are built when first asked for. */
final class TestEngine {
    private final EmbeddedDynamo engine;
    private @Nullable DynamoDbClient client;
    private @Nullable DynamoDbAsyncClient asyncClient;

    TestEngine(EmbeddedDynamo engine) {
        this.engine = engine;
    }

    EmbeddedDynamo engine() {
        return engine;
    }

    synchronized DynamoDbClient client() {
        if (client == null) {
            client = engine.clientBuilder().build();
        }
        return client;
    }

    synchronized DynamoDbAsyncClient asyncClient() {
        if (asyncClient == null) {
            asyncClient = engine.asyncClientBuilder().build();
        }
        return asyncClient;
    }

    synchronized void close() {
        if (client != null) {
            client.close();
        }
        if (asyncClient != null) {
            asyncClient.close();
        }
        engine.close();
    }
}
