package dev.dynamogen;

import dev.dynamogen.internal.query.QuerySpec;
import dev.dynamogen.internal.request.Cost;
import dev.dynamogen.internal.request.Drivers;
import dev.dynamogen.internal.request.Meter;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.schema.TableNames;
import dev.dynamogen.internal.wire.Connection;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.wire.BackendKind;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClientBuilder;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;

/** Sets up a {@link Dynamo}. It needs a blocking client, an async one, or both. */
public final class DynamoBuilder {
    private final Set<String> trusted = new HashSet<>();
    private final List<TableDefinition> tables = new ArrayList<>();
    private final Map<String, String> tableNames = new LinkedHashMap<>();
    private @Nullable Object client;
    private @Nullable Object asyncClient;
    private BackendKind backend = BackendKind.JSON;
    private String tablePrefix = "";
    private @Nullable UnaryOperator<String> tableResolver;
    private @Nullable Executor executor;
    private int concurrency = 16;
    private @Nullable Consumer<Cost> listener;
    private boolean refusesScans;
    private Clock clock = Clock.systemUTC();
    private @Nullable SecretKey cursorSecret;

    DynamoBuilder() {}

    /** The blocking client, for the {@code Dynamo} object to build and close. Only then can it use the faster JSON back end. */
    public DynamoBuilder client(DynamoDbClientBuilder builder) {
        this.client = Objects.requireNonNull(builder, "client");
        return this;
    }

    /** A ready-made blocking client, which stays yours to close. */
    public DynamoBuilder client(DynamoDbClient client) {
        this.client = Objects.requireNonNull(client, "client");
        return this;
    }

    /** The async client, for the {@code Dynamo} object to build and close. With no blocking client, blocking calls wait on this one. */
    public DynamoBuilder asyncClient(DynamoDbAsyncClientBuilder builder) {
        this.asyncClient = Objects.requireNonNull(builder, "asyncClient");
        return this;
    }

    /** A ready-made async client, which stays yours to close. */
    public DynamoBuilder asyncClient(DynamoDbAsyncClient client) {
        this.asyncClient = Objects.requireNonNull(client, "asyncClient");
        return this;
    }

    /**
     * The back end to use. The default, {@code JSON}, gives way to maps wherever it would not be safe, and {@link
     * Dynamo#backend()} then says why. {@code MAP} builds the clients exactly as they are configured.
     */
    public DynamoBuilder backend(BackendKind preferred) {
        backend = Objects.requireNonNull(preferred, "kind");
        return this;
    }

    /**
     * Vouches that interceptors of exactly this class need neither to see nor to change items, keys, expressions or
     * bodies, so that they do not rule out the JSON back end.
     *
     * <p>{@link BackendKind} says what a trusted interceptor sees.
     */
    public DynamoBuilder trustInterceptor(Class<? extends ExecutionInterceptor> interceptor) {
        return trustInterceptor(interceptor.getName());
    }

    /** The same by the class's name, as {@link Dynamo#backend()} gives it, for one that your code cannot see. */
    public DynamoBuilder trustInterceptor(String className) {
        trusted.add(Objects.requireNonNull(className, "interceptor"));
        return this;
    }

    /** Goes in front of each declared table name that has no {@link #tableName} entry. */
    public DynamoBuilder tablePrefix(String prefix) {
        tablePrefix = Objects.requireNonNull(prefix, "prefix");
        return this;
    }

    /**
     * Adds declared tables, such as a module's {@code DynamoTables.ALL}, for {@link #tableName} and the schema.
     *
     * <p>Call it once for each module.
     */
    public DynamoBuilder tables(Collection<TableDefinition> definitions) {
        tables.addAll(definitions);
        return this;
    }

    /** Adds declared tables. */
    public DynamoBuilder tables(TableDefinition... definitions) {
        return tables(List.of(definitions));
    }

    /** Gives one of the {@link #tables} its deployed name or ARN. */
    public DynamoBuilder tableName(String declared, String deployed) {
        tableNames.put(declared, deployed);
        return this;
    }

    /** Maps declared names to deployed ones, in place of the prefix and the entries. It is asked for each call, on the caller's thread. */
    public DynamoBuilder tableResolver(UnaryOperator<String> resolver) {
        tableResolver = declared -> TableNames.valid(declared, resolver.apply(declared));
        return this;
    }

    /** The source of timestamps, and of the time by which items have expired. By default the system's. */
    public DynamoBuilder clock(Clock source) {
        clock = Objects.requireNonNull(source, "clock");
        return this;
    }

    /**
     * The most requests that all bulk work of the {@code Dynamo} object has in flight together, such as batches, {@code deleteAll} and
     * parallel scans. The default is 16. Single calls do not count, and never wait for bulk work.
     *
     * <p>The limit also covers fetches behind an index, queries on several partitions, relations, audits and backfills.
     */
    public DynamoBuilder concurrency(int requests) {
        concurrency = QuerySpec.positive("The concurrency", requests);
        return this;
    }

    /**
     * The threads on which the blocking client sends several requests at once, and on which async calls go on when there is no
     * blocking client. It stays yours to shut down. By default the {@code Dynamo} object has a bounded pool, which closes with it.
     * Blocking calls that wait on the async client use such a pool in any case.
     *
     * <p>An async {@code storeStream} holds one of these threads until it ends.
     */
    public DynamoBuilder executor(Executor threads) {
        executor = Objects.requireNonNull(threads, "executor");
        return this;
    }

    /**
     * Hears what each call that sends a request did and cost. It runs on the thread that ends the call, so it must be quick
     * and thread-safe. What it throws is logged, and does not change the call's result. Several listeners run in turn.
     */
    public DynamoBuilder listener(Consumer<? super CallEvent> events) {
        Objects.requireNonNull(events, "listener");
        Consumer<Cost> added = cost -> events.accept(CallEvent.of(cost));
        listener = listener == null ? added : listener.andThen(added);
        return this;
    }

    /** Makes a query that no key serves throw {@link IllegalStateException}, unless it asks for a scan with {@code scan()}. */
    public DynamoBuilder requireDeliberateScans() {
        refusesScans = true;
        return this;
    }

    /** The secret that page cursors are encrypted with: at least 16 random bytes, the same on all your servers. */
    public DynamoBuilder cursorSecret(byte[] secret) {
        if (secret.length < 16) {
            throw new IllegalArgumentException("A cursor secret needs at least 16 bytes, not " + secret.length);
        }
        cursorSecret = new SecretKeySpec(secret, "HmacSHA256");
        return this;
    }

    /**
     * Makes the {@code Dynamo} object.
     *
     * @throws IllegalArgumentException when a {@link #tableName} entry names no declared table, or a name is not valid
     * @throws IllegalStateException when no client was given
     */
    public Dynamo build() {
        TableNames names = TableNames.checked(tablePrefix, tableNames, tables);
        Connection connection = Connection.open(client, asyncClient, backend, trusted);
        Session session = new Session(
                new Drivers(connection.backend(), connection.client(), connection.asyncClient(), executor, concurrency),
                tableResolver != null ? tableResolver : names,
                tableResolver != null,
                clock,
                cursorSecret,
                refusesScans,
                Meter.reportingTo(listener));
        return new Dynamo(connection, session, List.copyOf(tables));
    }
}
