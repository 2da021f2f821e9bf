package dev.dynamogen.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.WatchedRetries;
import dev.dynamogen.wire.BackendChoice;
import dev.dynamogen.wire.BackendKind;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.support.ReflectionSupport;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.core.metrics.CoreMetric;
import software.amazon.awssdk.core.retry.RetryMode;
import software.amazon.awssdk.core.useragent.BusinessMetricFeatureId;
import software.amazon.awssdk.metrics.MetricCollection;
import software.amazon.awssdk.metrics.MetricPublisher;
import software.amazon.awssdk.retries.api.RetryStrategy;
import software.amazon.awssdk.retries.internal.DefaultAwareRetryStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;

class ConnectorTest {
    private static final Call<Map<String, AttributeValue>> GET =
            Call.reading(GetItemRequest.builder().tableName("reading").build(), ItemCodec.raw());

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    private final Set<String> trusted = new HashSet<>();
    private DynamoDbAsyncClient asyncClient;
    private final DynamoDbClientBuilder builder = server.aim(DynamoDbClient.builder());

    /** Public, since the SDK makes it from its name. */
    public static final class Foreign implements ExecutionInterceptor {}

    @Test
    void aBuilderGetsJsonThoughTheEnhancedClientIsOnTheClassPath() {
        assertThat(choice().kind()).isEqualTo(BackendKind.JSON);
    }

    @ParameterizedTest
    @EnumSource
    void onlyAClientAsConfiguredMarksCallsAsTheEnhancedClients(BackendKind kind) {
        Connection connection = Clients.open(server, kind, c -> {});
        Clients.send(connection, false, GET);
        connection.close();
        String agent = server.received().get(0).headers().get("user-agent");
        List<String> features =
                List.of(agent.substring(agent.indexOf(" m/") + 3).split("[, ]", -1));
        assertThat(features.contains(BusinessMetricFeatureId.DDB_MAPPER.value()))
                .as(agent)
                .isEqualTo(kind == BackendKind.MAP);
    }

    @Test
    void aBuiltClientGetsMapsAndSoDoesItsSibling() {
        try (DynamoDbAsyncClient built =
                server.aim(DynamoDbAsyncClient.builder()).build()) {
            asyncClient = built;
            assertMaps("built client");
        }
    }

    @Test
    void aConfiguredInterceptorGetsMapsUntilItIsTrusted() {
        builder.overrideConfiguration(c -> c.addExecutionInterceptor(new Foreign()));
        assertMaps(Foreign.class.getName());
        trusted.add(Foreign.class.getName());
        assertThat(choice().kind()).isEqualTo(BackendKind.JSON);
    }

    @Test
    void anInterceptorFromAPluginGetsMaps() {
        builder.addPlugin(client -> client.overrideConfiguration(c -> c.addExecutionInterceptor(new Foreign())));
        assertMaps(Foreign.class.getName());
    }

    @ParameterizedTest
    @ValueSource(strings = {"global/handlers", "services/dynamodb"})
    void anInterceptorOnTheClassPathGetsMaps(String place, @TempDir Path jar) throws Exception {
        Path folder =
                Files.createDirectories(jar.resolve("software/amazon/awssdk").resolve(place));
        Files.writeString(folder.resolve("execution.interceptors"), Foreign.class.getName());
        List<URL> classPath = new ArrayList<>(List.of(jar.toUri().toURL()));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        // The SDK looks for interceptors through its own class loader.
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Thread.currentThread().setContextClassLoader(loader);
            Callable<?> isolated = (Callable<?>)
                    loader.loadClass(Isolated.class.getName()).getConstructor().newInstance();
            assertThat(isolated.call()).asString().startsWith("MAP").contains(Foreign.class.getName());
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    /** Makes the choice in the class loader that loaded it. */
    public static final class Isolated implements Callable<String> {
        @Override
        public String call() throws IOException {
            ConnectorTest test = new ConnectorTest();
            try (test.server) {
                return test.choice().toString();
            }
        }
    }

    @Test
    void theBuilderCanBeUsedAgain() {
        assertThat(choice().kind()).isEqualTo(BackendKind.JSON);
        assertThat(choice().kind()).isEqualTo(BackendKind.JSON);
        try (DynamoDbClient later = builder.build()) {
            assertThat(overrides(later).executionInterceptors()).noneMatch(JsonInterceptor.class::isInstance);
        }
    }

    @Test
    void retrySettingsAndTimeoutsStayAsConfigured() {
        List<Consumer<ClientOverrideConfiguration.Builder>> configurations = List.of(
                c -> {},
                c -> c.retryStrategy(RetryMode.STANDARD),
                c -> c.retryStrategy(RetryMode.ADAPTIVE_V2),
                c -> c.retryStrategy(r -> r.maxAttempts(7)),
                c -> c.apiCallTimeout(Duration.ofSeconds(9)).apiCallAttemptTimeout(Duration.ofSeconds(8)));
        for (Consumer<ClientOverrideConfiguration.Builder> configuration : configurations) {
            DynamoDbClientBuilder configured =
                    server.aim(DynamoDbClient.builder()).overrideConfiguration(configuration);
            try (DynamoDbClient plain = configured.build();
                    DynamoDbClient ours = Connection.open(configured, null, BackendKind.JSON, trusted)
                            .client()) {
                assertThat(retriesAndTimeouts(ours)).isEqualTo(retriesAndTimeouts(plain));
            }
        }
    }

    @Test
    void headersAndMetricsStillWork() {
        List<MetricCollection> published = new ArrayList<>();
        Connection connection = Clients.open(
                server,
                BackendKind.JSON,
                c -> c.putHeader("Tenant", "a").addMetricPublisher(new MetricPublisher() {
                    @Override
                    public void publish(MetricCollection metrics) {
                        published.add(metrics);
                    }

                    @Override
                    public void close() {}
                }));
        Clients.send(connection, false, GET);
        connection.close();
        assertThat(server.received().get(0).headers()).containsEntry("tenant", "a");
        assertThat(server.received().get(0).headers().get("authorization")).contains("Credential=test/", ";tenant;");
        assertThat(published)
                .singleElement()
                .satisfies(call ->
                        assertThat(call.metricValues(CoreMetric.OPERATION_NAME)).containsExactly("GetItem"));
    }

    private static ClientOverrideConfiguration overrides(DynamoDbClient client) {
        return client.serviceClientConfiguration().overrideConfiguration();
    }

    private static List<Object> retriesAndTimeouts(DynamoDbClient client) {
        ClientOverrideConfiguration overrides = overrides(client);
        RetryStrategy strategy = overrides.retryStrategy().orElseThrow();
        RetryStrategy own = strategy instanceof WatchedRetries watched ? watched.strategy() : strategy;
        return List.of(
                own.toString().replaceAll("\\$\\$Lambda[^,\\]]*|@\\w+", ""),
                answers(strategy),
                overrides.apiCallTimeout(),
                overrides.apiCallAttemptTimeout());
    }

    /** Every number and flag that this SDK may ask a strategy for. */
    private static Map<String, Object> answers(RetryStrategy strategy) {
        return Stream.of(DefaultAwareRetryStrategy.class.getMethods())
                .filter(method -> List.of(int.class, boolean.class).contains(method.getReturnType()))
                .collect(Collectors.toMap(Method::getName, method -> ReflectionSupport.invokeMethod(method, strategy)));
    }

    private void assertMaps(String reason) {
        BackendChoice choice = choice();
        assertThat(choice.kind()).isEqualTo(BackendKind.MAP);
        assertThat(choice.reason()).contains(reason);
    }

    private BackendChoice choice() {
        Connection connection = Connection.open(builder, asyncClient, BackendKind.JSON, trusted);
        connection.close();
        return connection.choice();
    }
}
