package dev.dynamogen.e2e.saves;

import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.writes.Account;
import dev.dynamogen.e2e.writes.AccountTable;
import dev.dynamogen.e2e.writes.TaskTable;
import dev.dynamogen.e2e.writes.Tracker.Task;
import dev.dynamogen.e2e.writes.TrackerTable;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.item.Key;
import dev.dynamogen.table.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An engine of the test's own, whose rows the SDK reads and writes too, as another program would. */
@Tag("own-engine")
abstract class OnSharedRows {
    static final Key<Basket> KEY = BasketTable.key("b");
    static final AttributeValue NEW = fromS("from a newer class");

    final EmbeddedDynamo engine = EmbeddedDynamo.start()
            .createTables(List.of(
                    BasketTable.DEFINITION, CartTable.DEFINITION, AccountTable.DEFINITION, TrackerTable.DEFINITION));
    final DynamoDbClient sdk = engine.clientBuilder().build();
    final AtomicLong requests = new AtomicLong();
    final Dynamo db = Handles.on(engine.clientBuilder(), engine.asyncClientBuilder())
            .listener(call -> requests.addAndGet(call.requests()))
            .build();
    final Table<Basket> baskets = BasketTable.on(db);
    final Table<Account> accounts = AccountTable.on(db);
    final Table<Cart> carts = CartTable.on(db);
    final Table<Task> tasks = TaskTable.on(db);

    @AfterEach
    void close() {
        db.close();
        sdk.close();
        engine.close();
    }

    void put(String table, Map<String, AttributeValue> attributes) {
        Map<String, AttributeValue> row = new HashMap<>(attributes);
        row.put("id", fromS("b"));
        sdk.putItem(put -> put.tableName(table).item(row));
    }

    Basket foreign(Map<String, AttributeValue> attributes) {
        put("basket", attributes);
        return baskets.load(KEY);
    }

    Map<String, AttributeValue> row(String table, Key<?> key) {
        return sdk.getItem(get -> get.tableName(table).key(key.attributes())).item();
    }

    Map<String, AttributeValue> row() {
        return row("basket", KEY);
    }

    static AttributeValue entry(String sku, int quantity) {
        return fromM(Map.of("sku", fromS(sku), "quantity", fromN("" + quantity), "note", fromS("of " + sku)));
    }
}
