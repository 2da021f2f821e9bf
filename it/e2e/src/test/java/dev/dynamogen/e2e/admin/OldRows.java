package dev.dynamogen.e2e.admin;

import dev.dynamogen.Dynamo;
import dev.dynamogen.DynamoBuilder;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.internal.admin.TableMigration;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.servers.TestServer;
import dev.dynamogen.spi.Internals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The tables of {@link Ticket} and {@link Helpdesk} as an earlier release left them: no index, and no index keys. */
final class OldRows implements AutoCloseable {
    final DynamoDbClient client;
    final Dynamo db;

    OldRows(DynamoBuilder handle, DynamoDbClient client, List<TableDefinition> tables) {
        this.client = client;
        this.db = handle.tablePrefix(Handles.freshPrefix()).tables(tables).build();
        for (TableDefinition table : tables) {
            Internals.of(db)
                    .run(TableMigration.create(new TableDefinition(
                            db.tableName(table.name()), table.partitionKey(), table.sortKey(), List.of(), null)));
        }
    }

    static OldRows onSharedServer(List<TableDefinition> tables) {
        return new OldRows(
                Handles.builder(), TestServer.shared().clientBuilder().build(), tables);
    }

    /** A row of names and values, where a value is a string, an integer or an {@code AttributeValue}. */
    static Map<String, AttributeValue> row(Object... pairs) {
        Map<String, AttributeValue> row = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            Object value = pairs[i + 1];
            row.put(
                    (String) pairs[i],
                    value instanceof AttributeValue given
                            ? given
                            : value instanceof String text
                                    ? AttributeValue.fromS(text)
                                    : AttributeValue.fromN(value.toString()));
        }
        return row;
    }

    void put(String table, Object... pairs) {
        client.putItem(put -> put.tableName(db.tableName(table)).item(row(pairs)));
    }

    List<Map<String, AttributeValue>> scan(String table) {
        return client.scanPaginator(scan -> scan.tableName(db.tableName(table))).items().stream()
                .toList();
    }

    Map<String, AttributeValue> ticket(String id) {
        return client.getItem(get -> get.tableName(db.tableName("tickets")).key(row("id", id)))
                .item();
    }

    @Override
    public void close() {
        db.close();
        client.close();
    }
}
