package dev.dynamogen.tickets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.embedded.junit.EmbeddedDynamoExtension;
import dev.dynamogen.enhanced.TableSchemas;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.table.Table;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

/** The Enhanced Client makes and fills the table; then both mappers use it. */
class BothMappersTest {
    /** The Enhanced Client writes these with 0, 3, 6 and 9 fraction digits, so they are stored in reverse order. */
    private static final List<Instant> TIMES = Stream.of("05Z", "05.100Z", "05.100001Z", "05.100001001Z")
            .map(seconds -> Instant.parse("2024-01-02T03:04:" + seconds))
            .toList();

    @RegisterExtension
    final EmbeddedDynamoExtension dynamo = new EmbeddedDynamoExtension();

    private DynamoDbEnhancedClient enhanced;
    private DynamoDbTable<TicketBean> beans;
    private Dynamo db;
    private Table<Ticket> tickets;

    @BeforeEach
    void fillWithTheEnhancedClient() {
        enhanced =
                DynamoDbEnhancedClient.builder().dynamoDbClient(dynamo.client()).build();
        beans = enhanced.table("tickets", TableSchema.fromBean(TicketBean.class));
        beans.createTable();
        for (Instant time : TIMES) {
            TicketBean bean = bean(time);
            bean.setSubject("No sound");
            bean.setPriority(Priority.LOW);
            beans.putItem(bean);
        }
        db = Dynamo.builder()
                .client(dynamo.engine().clientBuilder())
                .tables(DynamoTables.ALL)
                .build();
        tickets = TicketTable.on(db);
    }

    @AfterEach
    void close() {
        db.close();
    }

    private static TicketBean bean(Instant openedAt) {
        TicketBean bean = new TicketBean();
        bean.setQueue("audio");
        bean.setOpenedAt(openedAt);
        return bean;
    }

    @Test
    void theRecordDescribesTheTableAndEachOfItsItems() {
        db.schema().verify();
        for (var item :
                dynamo.client().scanPaginator(scan -> scan.tableName("tickets")).items()) {
            assertThat(TicketCodec.INSTANCE.encode(TicketCodec.INSTANCE.decode(item)))
                    .isEqualTo(item);
        }
        assertThat(tickets.all().scan().count()).isEqualTo(TIMES.size());
    }

    @Test
    void aLoadAndStoreMakesNoSecondRow() {
        for (Instant time : TIMES) {
            Ticket ticket = tickets.load(TicketTable.key("audio", time));
            assertThat(ticket).isEqualTo(new Ticket("audio", time, "No sound", null, Priority.LOW, Set.of(), 1));
            tickets.store(ticket);
        }
        assertThat(beans.scan().items()).extracting(TicketBean::getVersion).containsExactly(2L, 2L, 2L, 2L);
    }

    @Test
    void theBeanReadsWhatTheRecordWrites() {
        Instant noon = Instant.parse("2024-01-02T12:00:00Z");
        tickets.create(new Ticket("audio", noon, "Echo", "kim", Priority.HIGH, Set.of("urgent"), 0));

        assertThat(beans.getItem(bean(noon)))
                .extracting("subject", "priority", "tags", "version")
                .containsExactly("Echo", Priority.HIGH, Set.of("urgent"), 1L);
        assertThat(
                        beans
                                .index("ByAssignee")
                                .query(QueryConditional.keyEqualTo(key -> key.partitionValue("kim")))
                                .stream()
                                .flatMap(page -> page.items().stream()))
                .hasSize(1);
    }

    @Test
    void eachMapperNoticesTheWritesOfTheOther() {
        var key = TicketTable.key("audio", TIMES.get(0));
        TicketBean staleBean = beans.getItem(bean(TIMES.get(0)));
        Ticket staleRecord = tickets.update(key, TicketTable.ASSIGNEE.set("kim"));
        assertThatThrownBy(() -> beans.putItem(staleBean)).isInstanceOf(ConditionalCheckFailedException.class);

        beans.putItem(beans.getItem(staleBean));
        assertThatThrownBy(() -> tickets.store(staleRecord)).isInstanceOf(ConditionFailedException.class);
    }

    @Test
    void rangesAndOrdersGoByTimeThoughTheStoredOrderDoesNot() {
        var after = QueryConditional.sortGreaterThan(
                key -> key.partitionValue("audio").sortValue(TIMES.get(1).toString()));
        assertThat(beans.query(after).items())
                .as("the Enhanced Client gives the one earlier row")
                .extracting(TicketBean::getOpenedAt)
                .containsExactly(TIMES.get(0));

        List<Ticket> later = tickets.where(TicketTable.QUEUE.eq("audio"))
                .where(TicketTable.OPENED_AT.gt(TIMES.get(1)))
                .orderBy(TicketTable.OPENED_AT.asc())
                .getAll();
        assertThat(later).extracting(Ticket::openedAt).containsExactly(TIMES.get(2), TIMES.get(3));
    }

    @Test
    void theEnhancedClientCanRunOnTheRecord() {
        DynamoDbTable<Ticket> adapted = enhanced.table("tickets", TableSchemas.of(TicketTable.TYPE, Ticket.class));
        Ticket ticket = tickets.load(TicketTable.key("audio", TIMES.get(1)));

        adapted.putItem(ticket);
        assertThat(adapted.getItem(ticket).version()).isEqualTo(2);
        assertThat(beans.scan().items()).hasSameSizeAs(TIMES);
    }
}
