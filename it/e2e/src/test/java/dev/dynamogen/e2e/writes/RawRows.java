package dev.dynamogen.e2e.writes;

import dev.dynamogen.item.Key;
import dev.dynamogen.servers.TestServer;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads what is stored with the plain SDK. */
final class RawRows {
    private static final DynamoDbClient SDK =
            TestServer.shared().clientBuilder().build();

    private RawRows() {}

    /** The row, which is empty when there is none. */
    static Map<String, AttributeValue> get(String table, Key<?> key) {
        return SDK.getItem(get -> get.tableName(table).key(key.attributes()).consistentRead(true))
                .item();
    }
}
