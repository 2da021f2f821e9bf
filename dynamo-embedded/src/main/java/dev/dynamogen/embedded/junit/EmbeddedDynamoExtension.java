package dev.dynamogen.embedded.junit;

import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.schema.TableDefinition;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/**
 * Gives each test a fresh engine that has the given tables.
 *
 * <pre>
 * &#64;RegisterExtension
 * final EmbeddedDynamoExtension dynamo = EmbeddedDynamoExtension.withTables(DynamoTables.ALL);
 * </pre>
 *
 * <p>A test, and its {@code BeforeEach} and {@code AfterEach} methods, can call {@link #engine} or declare a parameter of
 * type {@link EmbeddedDynamo}, {@link DynamoDbClient} or {@link DynamoDbAsyncClient}. Tests that run in parallel each get
 * their own engine.
 */
public final class EmbeddedDynamoExtension implements BeforeEachCallback, AfterEachCallback, ParameterResolver {
    private static final Set<Class<?>> PARAMETERS =
            Set.of(EmbeddedDynamo.class, DynamoDbClient.class, DynamoDbAsyncClient.class);

    private final List<TableDefinition> tables;
    private final Map<Thread, TestEngine> running = new ConcurrentHashMap<>();

    /** An extension with no tables, for {@code ExtendWith}. */
    public EmbeddedDynamoExtension() {
        this(List.of());
    }

    private EmbeddedDynamoExtension(List<TableDefinition> tables) {
        this.tables = tables;
    }

    /** An extension that creates these tables before each test. */
    public static EmbeddedDynamoExtension withTables(Collection<TableDefinition> tables) {
        return new EmbeddedDynamoExtension(List.copyOf(tables));
    }

    /** An extension that creates these tables before each test. */
    public static EmbeddedDynamoExtension withTables(TableDefinition... tables) {
        return withTables(List.of(tables));
    }

    /** The current test's engine. */
    public EmbeddedDynamo engine() {
        return current().engine();
    }

    /** A blocking client of the current test's engine, closed after the test. */
    public DynamoDbClient client() {
        return current().client();
    }

    /** A non-blocking client of the current test's engine, closed after the test. */
    public DynamoDbAsyncClient asyncClient() {
        return current().asyncClient();
    }

    /** A thread that a test started belongs to that test, which can be told only while no other is running. */
    private TestEngine current() {
        TestEngine own = running.get(Thread.currentThread());
        List<TestEngine> candidates = own != null ? List.of(own) : List.copyOf(running.values());
        if (candidates.size() != 1) {
            throw new IllegalStateException(
                    candidates.isEmpty()
                            ? "There is an engine only during a test and its BeforeEach and AfterEach methods, and only if the extension's field has @RegisterExtension"
                            : "Several tests are running: get the engine on the test's own thread, or as a parameter");
        }
        return candidates.get(0);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        running.put(
                Thread.currentThread(), new TestEngine(EmbeddedDynamo.start().createTables(tables)));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        TestEngine finished = running.remove(Thread.currentThread());
        if (finished != null) {
            finished.close();
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return PARAMETERS.contains(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        return type == EmbeddedDynamo.class ? engine() : type == DynamoDbClient.class ? client() : asyncClient();
    }
}
