package dev.dynamogen;

import dev.dynamogen.admin.Schema;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.wire.Connection;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.partiql.Partiql;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.spi.Facade;
import dev.dynamogen.table.Table;
import dev.dynamogen.transaction.GetAction;
import dev.dynamogen.transaction.ReadTransaction;
import dev.dynamogen.transaction.Transaction;
import dev.dynamogen.transaction.WriteAction;
import dev.dynamogen.wire.BackendChoice;
import java.util.Collection;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/**
 * The connection to DynamoDB that generated tables and queries use. Immutable and thread-safe; make one and share it.
 *
 * <p>Tables, queries, statements and transactions all have {@code async()}, whose calls report every error through
 * their result, errors of encoding too. With only a blocking client, async calls throw. With only an async client,
 * blocking calls wait on it, and callbacks run on the {@linkplain DynamoBuilder#executor executor}, where they may
 * block. In a callback of the SDK's client itself, a blocking call that could deadlock throws
 * {@link IllegalStateException} instead.
 */
public final class Dynamo extends Facade<Session> implements AutoCloseable {
    /** The most items in one {@code BatchWriteItem} request, where {@code storeAll} and {@code removeAll} split. */
    public static final int MAX_BATCH_WRITE = Limits.BATCH_WRITES;

    /** The most keys in one {@code BatchGetItem} request, where {@code loadAll} splits. */
    public static final int MAX_BATCH_GET = Limits.BATCH_GETS;

    private final Connection connection;
    private final Session session;
    private final List<TableDefinition> tables;
    private final Partiql partiql;

    Dynamo(Connection connection, Session session, List<TableDefinition> tables) {
        super(session);
        this.connection = connection;
        this.session = session;
        this.tables = tables;
        this.partiql = new Partiql(session);
    }

    /** Starts a {@code Dynamo} object. */
    public static DynamoBuilder builder() {
        return new DynamoBuilder();
    }

    /** A {@code Dynamo} object on this client, with tables under their declared names. */
    public static Dynamo of(DynamoDbClient client) {
        return builder().client(client).build();
    }

    /** A {@code Dynamo} object on this async client, with tables under their declared names. */
    public static Dynamo of(DynamoDbAsyncClient client) {
        return builder().asyncClient(client).build();
    }

    /** A table of the type. The generated {@code on(db)} is the short way to call this. */
    public <T> Table<T> table(ItemType<T> type, String declaredName) {
        if (!Limits.isValidName(declaredName)) {
            throw new IllegalArgumentException(
                    "\"" + declaredName + "\" is not a valid table name; write " + Limits.NAME_RULE);
        }
        return new Table<>(new TypedTable<>(session, type, declaredName));
    }

    /** The deployed name of a declared table. */
    public String tableName(String declaredName) {
        return session.tableName(declaredName);
    }

    /** A transaction of these writes, which come from tables' {@code actions()}. */
    public Transaction transaction(WriteAction<?>... actions) {
        return transaction(List.of(actions));
    }

    /** A transaction of these writes. */
    public Transaction transaction(Collection<? extends WriteAction<?>> actions) {
        return new Transaction(session, actions);
    }

    /** A transaction of these reads, which come from tables' {@code actions()}. */
    public ReadTransaction readTransaction(GetAction<?>... actions) {
        return readTransaction(List.of(actions));
    }

    /** A transaction of these reads. */
    public ReadTransaction readTransaction(Collection<? extends GetAction<?>> actions) {
        return new ReadTransaction(session, actions);
    }

    /**
     * Loads and exercises what the first calls need, and opens a connection, so that they are nearly as quick as later ones.
     * It writes nothing. On each client it reads one made-up key of the first of the {@link DynamoBuilder#tables tables},
     * or with no tables or a {@code tableResolver} asks for DynamoDB's endpoints. It does not fail when that is refused.
     *
     * <p>Other requests are prepared and signed but not sent. The client's metrics count them as failed calls.
     */
    public void warmUp() {
        TableDefinition first = tables.isEmpty() || session.namesVary()
                ? null
                : tables.get(0).named(session.tableName(tables.get(0).name()));
        if (connection.client() != null) {
            new WarmUp(connection.backend(), connection.client(), null).run(first);
        }
        if (connection.asyncClient() != null) {
            new WarmUp(connection.backend(), null, connection.asyncClient()).run(first);
        }
    }

    /** The back end that items travel by, and why. */
    public BackendChoice backend() {
        return connection.choice();
    }

    /** Compares the tables that the {@code Dynamo} object was given with the live ones, and migrates them. */
    public Schema schema() {
        return new Schema(session, tables);
    }

    /** Makes PartiQL statements at run time, and joins statements into batches and transactions. */
    public Partiql partiql() {
        return partiql;
    }

    /** Closes the clients and the threads that the {@code Dynamo} object made. A client or an executor that it was given stays open. */
    @Override
    public void close() {
        session.drivers().close();
        connection.close();
    }
}
