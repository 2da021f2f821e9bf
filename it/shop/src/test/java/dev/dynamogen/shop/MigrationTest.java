package dev.dynamogen.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynamogen.Dynamo;
import dev.dynamogen.admin.Difference;
import dev.dynamogen.admin.Difference.Kind;
import dev.dynamogen.admin.SchemaMismatchException;
import dev.dynamogen.admin.SchemaPlan;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.servers.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndexUpdate;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;

/** Dynalite can neither add an index nor expire items. */
@Tag("not-dynalite")
class MigrationTest {
    private static final TableDefinition SHOP = ShopTable.DEFINITION;
    private static final TableDefinition FIRST_RELEASE = release(SHOP.indexes().subList(0, 1), null);
    private static final TableDefinition NEXT_RELEASE = release(SHOP.indexes(), "ExpiresAt");

    private final DynamoDbClient client = TestServer.shared().clientBuilder().build();
    private final String table = "shop-" + UUID.randomUUID();

    private static TableDefinition release(List<IndexDefinition> indexes, String timeToLive) {
        return new TableDefinition(SHOP.name(), SHOP.partitionKey(), SHOP.sortKey(), indexes, timeToLive);
    }

    private Dynamo handle(TableDefinition definition) {
        return Dynamo.builder()
                .client(client)
                .tables(definition)
                .tableName("OnlineShop", table)
                .build();
    }

    @AfterEach
    void close() {
        client.close();
    }

    @Test
    void aFirstRunCreatesTheTable() {
        Dynamo db = Dynamo.builder()
                .client(client)
                .tables(DynamoTables.ALL)
                .tablePrefix(table + "-")
                .build();
        List<String> log = new ArrayList<>();

        SchemaPlan plan = db.schema().plan();
        db.schema().onProgress(log::add).migrate();
        db.schema().verify();

        assertThat(plan.steps()).extracting(Difference::kind).containsExactly(Kind.MISSING_TABLE);
        assertThat(log).startsWith(table + "-OnlineShop: creating the table").endsWith(table + "-OnlineShop: ready");
    }

    @Test
    void theNextReleaseGetsAnIndexAndTimeToLive() {
        handle(FIRST_RELEASE).schema().migrate();
        ShopTable.on(handle(FIRST_RELEASE)).storeAll(SampleData.ROWS);

        Dynamo db = handle(NEXT_RELEASE);
        assertThat(db.schema().migrate().steps())
                .extracting(Difference::kind)
                .containsExactly(Kind.MISSING_INDEX, Kind.TTL_DISABLED);

        assertThat(new ShopQueries(db).stockInWarehouse("n"))
                .containsExactly(SampleData.KETTLES_NORTH, SampleData.MUGS_NORTH);
        assertThat(client.describeTimeToLive(ttl -> ttl.tableName(table))
                        .timeToLiveDescription()
                        .attributeName())
                .isEqualTo("ExpiresAt");
        assertThat(db.schema().migrate().differences()).isEmpty();
    }

    @Test
    void verifyNamesEachChangeThatWasMadeByHand() {
        Dynamo db = handle(SHOP);
        db.schema().migrate();
        dropIndex("GSI2");
        dropIndex("GSI1");
        addIndex("GSI1", "Email");
        addIndex("ByName", "Name");
        client.updateTimeToLive(ttl -> ttl.tableName(table)
                .timeToLiveSpecification(on -> on.attributeName("Date").enabled(true)));

        SchemaMismatchException mismatch = catchThrowableOfType(SchemaMismatchException.class, db.schema()::verify);
        assertThat(mismatch.plan().differences())
                .extracting(Difference::kind)
                .containsExactly(Kind.OTHER_INDEX, Kind.MISSING_INDEX, Kind.EXTRA_INDEX, Kind.OTHER_TTL);
        assertThat(mismatch)
                .hasMessageContainingAll(
                        "index GSI1 (global, partition key Email (S), keys only) is declared as (global, partition key GSI1-PK (S)",
                        "index GSI2 (global, partition key GSI2-PK (S), sort key GSI2-SK (S), all attributes) is missing",
                        "index ByName (global, partition key Name (S), keys only) is not declared",
                        "time to live is enabled on Date, but is not declared");

        SchemaMismatchException left = catchThrowableOfType(SchemaMismatchException.class, db.schema()::migrate);
        assertThat(left.plan().differences())
                .extracting(Difference::kind)
                .containsExactly(Kind.OTHER_INDEX, Kind.EXTRA_INDEX, Kind.OTHER_TTL);
    }

    private void dropIndex(String name) {
        client.updateTable(update -> update.tableName(table)
                .globalSecondaryIndexUpdates(GlobalSecondaryIndexUpdate.builder()
                        .delete(index -> index.indexName(name))
                        .build()));
    }

    private void addIndex(String name, String key) {
        var attributes = new ArrayList<>(client.describeTable(describe -> describe.tableName(table))
                .table()
                .attributeDefinitions());
        attributes.add(AttributeDefinition.builder()
                .attributeName(key)
                .attributeType("S")
                .build());
        var create = GlobalSecondaryIndexUpdate.builder()
                .create(index -> index.indexName(name)
                        .keySchema(KeySchemaElement.builder()
                                .attributeName(key)
                                .keyType("HASH")
                                .build())
                        .projection(projection -> projection.projectionType("KEYS_ONLY")));
        client.updateTable(update ->
                update.tableName(table).attributeDefinitions(attributes).globalSecondaryIndexUpdates(create.build()));
    }
}
