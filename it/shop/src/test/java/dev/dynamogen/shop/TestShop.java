package dev.dynamogen.shop;

import dev.dynamogen.Dynamo;
import dev.dynamogen.DynamoBuilder;
import dev.dynamogen.servers.TestServer;
import java.util.UUID;

/** Makes an empty shop on the server under test. */
final class TestShop {
    private TestShop() {}

    static Dynamo open() {
        DynamoBuilder builder = Dynamo.builder()
                .client(TestServer.shared().clientBuilder())
                .asyncClient(TestServer.shared().asyncClientBuilder());
        Dynamo db = builder.tablePrefix(UUID.randomUUID() + "-")
                .tables(DynamoTables.ALL)
                .build();
        ShopTable.on(db).createTable();
        return db;
    }
}
