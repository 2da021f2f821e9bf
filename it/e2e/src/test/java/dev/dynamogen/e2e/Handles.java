package dev.dynamogen.e2e;

import dev.dynamogen.Dynamo;
import dev.dynamogen.DynamoBuilder;
import dev.dynamogen.servers.TestServer;
import dev.dynamogen.wire.BackendKind;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClientBuilder;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;

/** Handles on the server and the back end under test, which the build names in system properties. */
public final class Handles {
    private static final Dynamo SHARED = builder().build();

    private Handles() {}

    /** A builder with both clients and a cursor secret. */
    public static DynamoBuilder builder() {
        return on(TestServer.shared().clientBuilder(), TestServer.shared().asyncClientBuilder());
    }

    /** The same for an engine of the test's own. */
    public static DynamoBuilder on(DynamoDbClientBuilder client, DynamoDbAsyncClientBuilder asyncClient) {
        return Dynamo.builder()
                .client(client)
                .asyncClient(asyncClient)
                .backend(backend())
                .cursorSecret("a secret for the tests".getBytes(StandardCharsets.UTF_8));
    }

    /** The back end under test: the property {@code dynamo.backend} is {@code json}, the default, or {@code maps}. */
    public static BackendKind backend() {
        String name = System.getProperty("dynamo.backend", "json");
        return switch (name) {
            case "json" -> BackendKind.JSON;
            case "maps" -> BackendKind.MAP;
            default -> throw new IllegalArgumentException("dynamo.backend is json or maps, not " + name);
        };
    }

    /** One handle for all tests, with tables under their declared names. Do not close it. */
    public static Dynamo shared() {
        return SHARED;
    }

    /** A new handle whose tables no other handle sees. */
    public static Dynamo fresh() {
        return builder().tablePrefix(freshPrefix()).build();
    }

    /** A table prefix that no other test uses. */
    public static String freshPrefix() {
        return UUID.randomUUID().toString().substring(0, 8) + "-";
    }
}
