package dev.dynamogen.embedded;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A table for the tests, and plain SDK calls on it. */
record Notes(DynamoDbClient client) {
    static final TableDefinition TABLE = new TableDefinition(
            "notes",
            new KeyAttribute("id", StoredType.S),
            null,
            List.of(new IndexDefinition(
                    "byTopic",
                    false,
                    List.of(new KeyAttribute("topic", StoredType.S)),
                    List.of(),
                    Projection.ALL,
                    List.of())),
            "expires");

    static Map<String, AttributeValue> key(String id) {
        return Map.of("id", AttributeValue.fromS(id));
    }

    void put(String id, String topic) {
        client.putItem(put -> put.tableName("notes")
                .item(Map.of("id", AttributeValue.fromS(id), "topic", AttributeValue.fromS(topic))));
    }

    void put(String id, AttributeValue expires) {
        client.putItem(put -> put.tableName("notes")
                .item(Map.of(
                        "id", AttributeValue.fromS(id), "topic", AttributeValue.fromS("any"), "expires", expires)));
    }

    List<String> ids() {
        return client.scan(scan -> scan.tableName("notes")).items().stream()
                .map(item -> item.get("id").s())
                .sorted()
                .toList();
    }

    List<String> topicsInIndex() {
        return client.scan(scan -> scan.tableName("notes").indexName("byTopic")).items().stream()
                .map(item -> item.get("topic").s())
                .sorted()
                .toList();
    }
}
