package dev.dynamogen.internal.wire;

import dev.dynamogen.internal.request.Backend;
import dev.dynamogen.internal.request.MapBackend;
import dev.dynamogen.internal.request.WatchedRetries;
import dev.dynamogen.wire.BackendChoice;
import dev.dynamogen.wire.BackendKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkPlugin;
import software.amazon.awssdk.core.SdkServiceClientConfiguration;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbBaseClientBuilder;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbServiceClientConfiguration;
import software.amazon.awssdk.utils.SdkAutoCloseable;

/** Builds the clients of one handle and chooses its back end: JSON, unless one of them rules that out. */
final class Connector {
    /** The interceptors that the SDK installs itself, none of which touches items. Newer ones lack the last three. */
    private static final Set<String> SDK_INTERCEPTORS = Set.of(
            "software.amazon.awssdk.awscore.eventstream.EventStreamInitialRequestInterceptor",
            "software.amazon.awssdk.awscore.interceptor.HelpfulUnknownHostExceptionInterceptor",
            "software.amazon.awssdk.awscore.interceptor.TraceIdExecutionInterceptor",
            "software.amazon.awssdk.core.internal.interceptor.HttpChecksumValidationInterceptor",
            "software.amazon.awssdk.services.dynamodb.auth.scheme.internal.DynamoDbAuthSchemeInterceptor",
            "software.amazon.awssdk.services.dynamodb.endpoints.internal.DynamoDbRequestSetEndpointInterceptor",
            "software.amazon.awssdk.services.dynamodb.endpoints.internal.DynamoDbResolveEndpointInterceptor");

    /** The Enhanced Client's jar gives this to every client. It copies each request, to mark it as that client's. */
    private static final String ENHANCED_MARKER =
            "software.amazon.awssdk.enhanced.dynamodb.internal.ApplyUserAgentInterceptor";

    private final Set<String> trusted;
    private final List<SdkAutoCloseable> built = new ArrayList<>();
    private @Nullable String obstacle;
    private boolean retriesAreWatched = true;

    Connector(BackendKind preferred, Set<String> trusted) {
        this.trusted = trusted;
        obstacle = preferred == BackendKind.MAP ? "this Dynamo was built with backend(MAP)" : null;
    }

    Connection connect(@Nullable Object givenClient, @Nullable Object givenAsyncClient) {
        try {
            DynamoDbClient client = (DynamoDbClient) client(givenClient);
            DynamoDbAsyncClient asyncClient = (DynamoDbAsyncClient) client(givenAsyncClient);
            BackendChoice choice = obstacle == null
                    ? new BackendChoice(
                            BackendKind.JSON, "this Dynamo built its clients, and trusts all their interceptors")
                    : new BackendChoice(BackendKind.MAP, obstacle);
            Backend backend = obstacle == null ? new JsonBackend(retriesAreWatched) : MapBackend.INSTANCE;
            return new Connection(client, asyncClient, backend, choice, built);
        } catch (RuntimeException e) {
            built.forEach(SdkAutoCloseable::close);
            throw e;
        }
    }

    /** The client that was given, or the one that the given builder makes. */
    private @Nullable Object client(@Nullable Object given) {
        if (given instanceof DynamoDbBaseClientBuilder<?, ?> builder) {
            SdkAutoCloseable client = (SdkAutoCloseable) (obstacle == null ? buildForJson(builder) : builder.build());
            built.add(client);
            return client;
        } else if (given != null) {
            ruleOut("this Dynamo was given a built client; give it the client's builder to allow JSON");
        }
        return given;
    }

    private Object buildForJson(DynamoDbBaseClientBuilder<?, ?> builder) {
        Installer installer = new Installer(this);
        builder.addPlugin(installer);
        try {
            Object client = builder.build();
            if (installer.connector != null) {
                ruleOut("the client's builder does not run the SDK's plugins");
            }
            return client;
        } finally {
            installer.connector = null;
        }
    }

    private void ruleOut(String reason) {
        if (obstacle == null) {
            obstacle = reason;
        }
    }

    private void install(DynamoDbServiceClientConfiguration.Builder client) {
        ClientOverrideConfiguration overrides = client.overrideConfiguration();
        List<ExecutionInterceptor> kept = new ArrayList<>();
        Set<String> foreign = new TreeSet<>();
        for (ExecutionInterceptor other : overrides.executionInterceptors()) {
            String name = other.getClass().getName();
            if (SDK_INTERCEPTORS.contains(name) || trusted.contains(name)) {
                kept.add(other);
            } else if (!name.equals(ENHANCED_MARKER)) {
                foreign.add(name);
            }
        }
        if (foreign.isEmpty()) {
            kept.add(new JsonInterceptor());
            ClientOverrideConfiguration.Builder changed = overrides.toBuilder().executionInterceptors(kept);
            WatchedRetries retries = WatchedRetries.of(overrides, JsonCallState::takeWatcher);
            retriesAreWatched &= retries != null;
            client.overrideConfiguration((retries == null ? changed : changed.retryStrategy(retries)).build());
        } else {
            ruleOut("an interceptor may read or change items: " + String.join(", ", foreign)
                    + "; if it does neither, name it in trustInterceptor(...) to allow JSON");
        }
    }

    /**
     * As the last plugin, it sees every interceptor: configured, found on the class path or added by another plugin. A
     * builder cannot forget a plugin, so it works only once.
     */
    private static final class Installer implements SdkPlugin {
        private @Nullable Connector connector;

        Installer(Connector connector) {
            this.connector = connector;
        }

        @Override
        public void configureClient(SdkServiceClientConfiguration.Builder client) {
            if (connector != null) {
                connector.install((DynamoDbServiceClientConfiguration.Builder) client);
                connector = null;
            }
        }
    }
}
