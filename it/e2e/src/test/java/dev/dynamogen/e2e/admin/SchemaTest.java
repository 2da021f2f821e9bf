package dev.dynamogen.e2e.admin;

import static dev.dynamogen.e2e.admin.Definitions.AT;
import static dev.dynamogen.e2e.admin.Definitions.BY_OWNER;
import static dev.dynamogen.e2e.admin.Definitions.BY_RANK;
import static dev.dynamogen.e2e.admin.Definitions.ID;
import static dev.dynamogen.e2e.admin.Definitions.LOCAL;
import static dev.dynamogen.e2e.admin.Definitions.OWNER;
import static dev.dynamogen.e2e.admin.Definitions.RANK;
import static dev.dynamogen.e2e.admin.Definitions.expiring;
import static dev.dynamogen.e2e.admin.Definitions.global;
import static dev.dynamogen.e2e.admin.Definitions.notes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.DynamoBuilder;
import dev.dynamogen.admin.Difference;
import dev.dynamogen.admin.Difference.Kind;
import dev.dynamogen.admin.Schema;
import dev.dynamogen.admin.SchemaMismatchException;
import dev.dynamogen.admin.SchemaPlan;
import dev.dynamogen.annotation.Projection;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.internal.admin.TableMigration;
import dev.dynamogen.internal.admin.TableRequests;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.servers.TestServer;
import dev.dynamogen.spi.Internals;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BillingMode;

class SchemaTest {
    private static final DynamoDbClient CLIENT =
            TestServer.shared().clientBuilder().build();
    private static final DynamoDbAsyncClient ASYNC =
            TestServer.shared().asyncClientBuilder().build();

    private final String prefix = Handles.freshPrefix();

    private DynamoBuilder handle(TableDefinition... tables) {
        return Dynamo.builder()
                .client(CLIENT)
                .asyncClient(ASYNC)
                .tablePrefix(prefix)
                .tables(List.of(tables));
    }

    private Schema schema(TableDefinition... tables) {
        return handle(tables).build().schema();
    }

    private static List<Kind> kinds(SchemaPlan plan) {
        return plan.differences().stream().map(Difference::kind).toList();
    }

    @Test
    void createsWhatIsMissingOnce() {
        Schema schema = schema(notes(BY_OWNER, LOCAL));
        assertThat(schema.plan()).hasToString(prefix + "notes: the table does not exist; migrate creates it");
        assertThatThrownBy(schema::verify).isInstanceOf(SchemaMismatchException.class);

        assertThat(kinds(schema.migrate())).containsExactly(Kind.MISSING_TABLE);
        assertThat(schema.verify().differences()).isEmpty();
        assertThat(schema.migrate().differences()).isEmpty();
    }

    @Test
    void usesTheNamesThatRequestsUse() {
        handle(notes(), notes().named("drafts"))
                .tableName("notes", prefix + "prod")
                .build()
                .schema()
                .async()
                .migrate()
                .join();

        assertThat(CLIENT.describeTable(table -> table.tableName(prefix + "prod"))
                        .table()
                        .keySchema())
                .hasSize(2);
        assertThat(schema(notes().named("drafts")).async().verify().join().isUpToDate())
                .isTrue();
        assertThat(kinds(schema(notes()).async().plan().join())).containsExactly(Kind.MISSING_TABLE);
    }

    @Test
    @Tag("not-dynalite")
    void addsIndexesAndTimeToLiveAndKeepsTheItems() {
        schema(notes()).migrate();
        CLIENT.putItem(put -> put.tableName(prefix + "notes")
                .item(Map.of(
                        "id",
                        AttributeValue.fromS("a"),
                        "at",
                        AttributeValue.fromN("1"),
                        "rank",
                        AttributeValue.fromN("7"))));

        Schema next = schema(expiring("until", BY_OWNER, BY_RANK));
        assertThat(kinds(next.migrate())).containsExactly(Kind.MISSING_INDEX, Kind.MISSING_INDEX, Kind.TTL_DISABLED);
        assertThat(next.verify().differences()).isEmpty();
        assertThat(CLIENT.scan(scan -> scan.tableName(prefix + "notes").indexName("ByRank"))
                        .count())
                .isEqualTo(1);
    }

    @Test
    @Tag("not-dynalite")
    void givesANewIndexTheCapacityOfAProvisionedTable() {
        CLIENT.createTable(TableRequests.create(notes().named(prefix + "notes")).toBuilder()
                .billingMode(BillingMode.PROVISIONED)
                .provisionedThroughput(units -> units.readCapacityUnits(3L).writeCapacityUnits(4L))
                .build());
        schema(notes(BY_RANK)).migrate();

        var index = CLIENT.describeTable(table -> table.tableName(prefix + "notes"))
                .table()
                .globalSecondaryIndexes()
                .get(0);
        assertThat(index.provisionedThroughput().writeCapacityUnits()).isEqualTo(4);
    }

    @Test
    void leavesAnIndexThatIsNotDeclared() {
        schema(notes(BY_OWNER)).migrate();
        schema(notes()).migrate();

        assertThat(kinds(schema(notes()).verify())).containsExactly(Kind.EXTRA_INDEX);
    }

    @Test
    void ignoresTheOrderOfProjectedAttributes() {
        schema(notes(BY_OWNER)).migrate();

        assertThat(schema(notes(global("ByOwner", OWNER, Projection.INCLUDE, "body", "title")))
                        .plan()
                        .differences())
                .isEmpty();
    }

    @Test
    void doesNotTouchATableWithAnotherKeyButMigratesTheRest() {
        schema(notes()).migrate();
        TableDefinition rekeyed =
                new TableDefinition("notes", ID, new KeyAttribute("at", StoredType.S), List.of(), "until");

        assertThatThrownBy(schema(rekeyed, notes().named("drafts"))::migrate)
                .isInstanceOf(SchemaMismatchException.class)
                .hasMessageEndingWith(
                        prefix + "notes: the table has partition key id (S), sort key at (N), but is declared with"
                                + " partition key id (S), sort key at (S); that needs a new table");
        assertThat(schema(notes(), notes().named("drafts")).plan().differences())
                .isEmpty();
    }

    @Test
    void namesEachIndexThatMigrationCannotChange() {
        schema(notes(BY_OWNER)).migrate();
        IndexDefinition retyped = global("ByNumber", new KeyAttribute("owner", StoredType.N), Projection.ALL);

        SchemaPlan plan = schema(notes(global("ByOwner", RANK, Projection.ALL), LOCAL, retyped))
                .plan();
        assertThat(plan.steps()).isEmpty();
        assertThat(kinds(plan)).containsExactly(Kind.OTHER_INDEX, Kind.OTHER_LOCAL_INDEX, Kind.OTHER_INDEX);
        assertThat(plan.conflicts().get(0).detail())
                .isEqualTo(
                        "index ByOwner (global, partition key owner (S), sort key at (N), keys and [body, title]) is declared"
                                + " as (global, partition key rank (N), sort key at (N), all attributes)");
    }

    @Test
    @Tag("not-dynalite")
    void reportsTimeToLiveOnAnotherAttribute() {
        schema(expiring("until")).migrate();

        assertThatThrownBy(schema(expiring("expiry"))::migrate)
                .hasMessageContaining("time to live is enabled on until, but is declared on expiry");
        assertThatThrownBy(schema(notes())::verify)
                .hasMessageContaining("time to live is enabled on until, but is not declared");
    }

    @Test
    @Tag("not-dynalite")
    void readsBackAnIndexWithSeveralKeyAttributes() {
        Schema schema = schema(notes(
                new IndexDefinition("Wide", false, List.of(OWNER, ID), List.of(RANK, AT), Projection.ALL, List.of())));
        schema.migrate();

        assertThat(schema.plan().differences()).isEmpty();
        assertThat(kinds(schema(notes(new IndexDefinition(
                                "Wide", false, List.of(OWNER, ID), List.of(AT, RANK), Projection.ALL, List.of())))
                        .plan()))
                .containsExactly(Kind.OTHER_INDEX);
    }

    @Test
    void createTableAcceptsATableWithTheSameKeyAndRefusesAnother() {
        Dynamo db = handle().build();
        Internals.of(db).run(TableMigration.create(notes().named(prefix + "notes")));
        Internals.of(db).run(TableMigration.create(notes(BY_OWNER).named(prefix + "notes")));

        assertThat(kinds(schema(notes(BY_OWNER)).plan())).containsExactly(Kind.MISSING_INDEX);
        assertThatThrownBy(() -> Internals.of(db)
                        .run(TableMigration.create(
                                new TableDefinition(prefix + "notes", OWNER, null, List.of(), null))))
                .isInstanceOf(SchemaMismatchException.class)
                .hasMessageContaining("exists, and cannot hold this type")
                .hasMessageContaining("is declared with partition key owner (S);");
    }

    @Test
    void saysWhenTheHandleHasNoDefinitions() {
        assertThatThrownBy(() -> schema()).hasMessageContaining("tables(DynamoTables.ALL)");
    }
}
