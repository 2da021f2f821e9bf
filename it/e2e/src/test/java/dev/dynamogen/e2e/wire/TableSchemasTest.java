package dev.dynamogen.e2e.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.enhanced.TableSchemas;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.servers.TestServer;
import dev.dynamogen.table.Table;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags;
import software.amazon.awssdk.enhanced.dynamodb.model.IgnoreNullsMode;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

class TableSchemasTest {
    private static final Instant OPENED = Instant.parse("2026-05-01T10:00:00Z");
    private static final Ticket.Contact ADA = new Ticket.Contact("Ada", null);
    private static final Ticket NEW = new Ticket("web", 1, "Slow", "kim", OPENED, ADA, 0);

    @AutoClose
    private final DynamoDbClient client = TestServer.shared().clientBuilder().build();

    @AutoClose
    private final Dynamo db = Handles.fresh();

    private final DynamoDbEnhancedClient enhanced =
            DynamoDbEnhancedClient.builder().dynamoDbClient(client).build();
    private final Table<Ticket> ours = TicketTable.on(db);
    private DynamoDbTable<Ticket> theirs;

    /** A type that has not moved yet. */
    private static final class Legacy {
        String id;
        Ticket.Contact contact;
    }

    @BeforeEach
    void adapt() {
        TableSchema<Ticket> schema = TableSchemas.of(TicketTable.TYPE, Ticket.class);
        DynamoDbTable<Ticket> tickets = enhanced.table(db.tableName("support_ticket"), schema);
        theirs = tickets;
        theirs.createTable();
        awaitTable(ours.name());
    }

    @Test
    void eachReadsWhatTheOtherWrote() {
        theirs.putItem(NEW);
        assertThat(ours.load(TicketTable.key("web", 1))).isEqualTo(new Ticket("web", 1, "Slow", "kim", OPENED, ADA, 1));
        Ticket stored = ours.store(new Ticket("web", 2, "Down", null, null, null, 0));
        assertThat(theirs.getItem(
                        get -> get.key(key -> key.partitionValue("web").sortValue(2))))
                .isEqualTo(stored);
    }

    @Test
    void anObjectThatStandsForItsKeyNeedsNothingElse() {
        Ticket stored = ours.store(NEW);
        assertThat(theirs.getItem(new Ticket("web", 1, null, null, null, null, 0)))
                .isEqualTo(stored);
    }

    @Test
    void bothRaiseAndCheckTheSameVersion() {
        Ticket first = ours.store(NEW);
        Ticket second = theirs.updateItem(first);
        assertThat(second.version()).isEqualTo(2);
        assertThatThrownBy(() -> theirs.putItem(first)).isInstanceOf(ConditionalCheckFailedException.class);
        assertThatThrownBy(() -> theirs.putItem(NEW)).isInstanceOf(ConditionalCheckFailedException.class);
        assertThatThrownBy(() -> ours.store(first)).isInstanceOf(ConditionFailedException.class);
        assertThat(ours.store(second).version()).isEqualTo(3);
    }

    @Test
    void anUpdateRemovesNullsUnlessItIgnoresThem() {
        ours.store(NEW);
        assertThat(theirs.updateItem(update -> update.item(new Ticket("web", 1, "Fast", null, null, null, 1))
                        .ignoreNullsMode(IgnoreNullsMode.SCALAR_ONLY)))
                .isEqualTo(new Ticket("web", 1, "Fast", "kim", OPENED, ADA, 2));
        assertThat(theirs.updateItem(new Ticket("web", 1, "Fast", null, null, null, 2)))
                .isEqualTo(new Ticket("web", 1, "Fast", null, null, null, 3));
    }

    @Test
    void theIndexesAreKnown() {
        Ticket stored = ours.store(NEW);
        TableDescription table = theirs.describeTable().table();
        assertThat(table.globalSecondaryIndexes())
                .singleElement()
                .satisfies(index -> assertThat(index.indexName()).isEqualTo("ByOwner"));
        assertThat(table.localSecondaryIndexes())
                .singleElement()
                .satisfies(index -> assertThat(index.indexName()).isEqualTo("ByOpened"));
        assertThat(theirs.index("ByOwner")
                        .query(QueryConditional.keyEqualTo(key -> key.partitionValue("kim")))
                        .iterator()
                        .next()
                        .items())
                .containsExactly(stored);
        assertThat(theirs.index("ByOpened")
                        .query(QueryConditional.keyEqualTo(key -> key.partitionValue("web")))
                        .iterator()
                        .next()
                        .items())
                .containsExactly(stored);
    }

    @Test
    void aCodecServesAsADocumentOfATypeThatHasNotMoved() {
        EnhancedType<Ticket.Contact> contact = EnhancedType.documentOf(
                Ticket.Contact.class, TableSchemas.of(ContactCodec.INSTANCE, Ticket.Contact.class));
        TableSchema<Legacy> schema = TableSchema.builder(Legacy.class)
                .newItemSupplier(Legacy::new)
                .addAttribute(
                        String.class,
                        a -> a.name("id")
                                .getter(l -> l.id)
                                .setter((l, v) -> l.id = v)
                                .tags(StaticAttributeTags.primaryPartitionKey()))
                .addAttribute(
                        contact, a -> a.name("contact").getter(l -> l.contact).setter((l, v) -> l.contact = v))
                .build();
        DynamoDbTable<Legacy> table = enhanced.table(db.tableName("legacy"), schema);
        table.createTable();
        awaitTable(table.tableName());
        Legacy legacy = new Legacy();
        legacy.id = "a";
        legacy.contact = ADA;
        assertThat(table.updateItem(legacy).contact).isEqualTo(ADA);
    }

    /** Left alone, the SDK's waiter asks again only after 20 seconds. */
    private void awaitTable(String name) {
        client.waiter()
                .waitUntilTableExists(
                        table -> table.tableName(name),
                        wait -> wait.backoffStrategyV2(
                                BackoffStrategy.fixedDelayWithoutJitter(Duration.ofMillis(200))));
    }
}
