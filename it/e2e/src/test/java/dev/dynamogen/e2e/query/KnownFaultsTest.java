package dev.dynamogen.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.query.PartialRow;
import dev.dynamogen.query.Query;
import dev.dynamogen.result.Page;
import dev.dynamogen.servers.TestServer;
import dev.dynamogen.table.Table;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Faults with queries, indexes, paging, composite keys and mixed types that users of other mappers have reported. */
class KnownFaultsTest {
    private static final Dynamo db = Handles.fresh();
    private static final Table<Ticket> tickets = Samples.filled(
            TicketTable.on(db),
            List.of(
                    new Ticket("x", "y1", "acme", "red", 1, "bug", 1, true, new Ticket.Address("Oslo", null)),
                    new Ticket("x", "y2", "acme", "blue", 2, "task", 1, false, new Ticket.Address("Oslo", "0150")),
                    new Ticket("x", "z1", "acme", "red", 3, "bug", 2, false, null),
                    new Ticket("w", "y3", "other", "red", 4, "bug", 1, false, null)));
    private static final Team team = new Team("a", "Platform");
    private static final List<Task> tasks =
            List.of(task("p1", 1), task("p1a", 2), task("p2", 3), task("p2", 4), task("p2", 5));
    private static final Table<Work> work = Samples.filled(
            WorkTable.on(db),
            Stream.<Work>concat(Stream.of(team), tasks.stream()).toList());

    private static Task task(String project, int day) {
        return new Task("a", project, day, "kim", LocalDate.of(2025, 3, day), "open", null);
    }

    @Test
    void aProjectionIsNoItemAndHidesWhatItDidNotFetch() {
        PartialRow<Ticket> row = tickets.where(TicketTable.PROJECT.eq("x"))
                .select(TicketTable.ID, TicketTable.ADDRESS.city())
                .getFirst()
                .orElseThrow();

        assertThat(row).isNotInstanceOf(Ticket.class);
        assertThat(row.get(TicketTable.ID)).isEqualTo("y1");
        assertThat(row.get(TicketTable.ADDRESS.city())).isEqualTo("Oslo");
        assertThatThrownBy(() -> row.get(TicketTable.DELETED)).hasMessageContaining("deleted was not selected");
        assertThatThrownBy(() -> row.get(TicketTable.PROJECT)).hasMessageContaining("project was not selected");
        assertThatThrownBy(() -> row.get(TicketTable.ADDRESS)).hasMessageContaining("address was not selected");
    }

    @Test
    void aMixedPartitionGivesEachRowAsItself() {
        List<Work> all = work.where(WorkTable.PK.eq("t#a")).getAll();

        assertThat(all).hasSize(6).contains(team).containsAll(tasks);
        assertThat(new WorkQueries(db).everything("a")).containsExactlyElementsOf(all);
    }

    @Test
    void aQueryForOneTypeGivesNoRowsOfOthers() {
        assertThat(TaskTable.on(db).where(TaskTable.TEAM.eq("a")).getAll()).containsExactlyInAnyOrderElementsOf(tasks);
        assertThat(TeamTable.on(db).all().scan().getAll()).containsExactly(team);
        assertThat(TaskTable.on(db).all().scan().count()).isEqualTo(5);
    }

    @Test
    void rowsFromBeforeTheMapperNeedNoMarker() {
        Table<Tick> ticks = Samples.filled(TickTable.on(db), List.of());
        try (DynamoDbClient plain = TestServer.shared().clientBuilder().build()) {
            plain.putItem(put -> put.tableName(ticks.name())
                    .item(Map.of(
                            "series",
                            AttributeValue.fromS("old"),
                            "at",
                            AttributeValue.fromN("1"),
                            "note",
                            AttributeValue.fromS("kept"))));
        }

        assertThat(ticks.where(TickTable.SERIES.eq("old")).getAll()).containsExactly(new Tick("old", 1, "kept"));
    }

    @Test
    void greaterThanOnPartOfAKeySkipsNothing() {
        Query<Task> later = TaskTable.on(db).where(TaskTable.TEAM.eq("a")).where(TaskTable.PROJECT.gt("p1"));

        assertThat(later.getAll()).extracting(Task::project).containsExactly("p1a", "p2", "p2", "p2");
        assertThat(new WorkQueries(db).tasksAfter("a", "p1"))
                .extracting(Task::project)
                .containsExactly("p1a", "p2", "p2", "p2");
    }

    @Test
    void aKeyConditionStandsOnlyInTheKeyExpression() {
        Query<Ticket> range = tickets.where(TicketTable.ORG.eq("acme")).where(TicketTable.CREATED.between(2, 3));

        assertThat(range.explain())
                .contains("key: org = 'acme' AND created BETWEEN 2 AND 3")
                .doesNotContain("filter:", "check");
        assertThat(range.getAll()).extracting(Ticket::id).containsExactly("y2", "z1");
    }

    @Test
    void anIndexWithAPrefixedSortKeyPages() {
        Query<Task> due = TaskTable.on(db)
                .where(TaskTable.OWNER.eq("kim"))
                .where(TaskTable.DUE.isNotNull())
                .orderBy(TaskTable.DUE.desc());
        Page<Task> first = due.page(3);

        assertThat(due.selectedIndex()).contains("GSI1");
        assertThat(first.items()).extracting(Task::number).containsExactly(5, 4, 3);
        assertThat(first.lastEvaluatedKey().orElseThrow())
                .containsEntry("GSI1SK", AttributeValue.fromS("d#2025-03-03#p2"));
        assertThat(due.after(first.cursor().orElseThrow()).page(3).items())
                .extracting(Task::number)
                .containsExactly(2, 1);
    }

    @Test
    void theOrderOfAnnotationsDoesNotChooseTheIndex() {
        Query<Ticket> byOrg = tickets.where(TicketTable.ORG.eq("acme")).where(TicketTable.CREATED.eq(3));
        Query<Ticket> byTeam = tickets.where(TicketTable.TEAM.eq("red")).where(TicketTable.CREATED.eq(4));

        assertThat(byOrg.selectedIndex()).contains("ByOrg");
        assertThat(byTeam.selectedIndex()).contains("ByTeam");
        assertThat(byOrg.where(TicketTable.TEAM.eq("red")).selectedIndex()).contains("ByOrg");
        assertThat(byOrg.getAll()).extracting(Ticket::id).containsExactly("z1");
        assertThat(byTeam.getAll()).extracting(Ticket::id).containsExactly("y3");
    }

    @Test
    void aFilterOnAnIndexKeyLeavesTheQueryOnTheTable() {
        Query<Ticket> bugs = tickets.where(TicketTable.PROJECT.eq("x"))
                .where(TicketTable.ID.beginsWith("y"))
                .where(TicketTable.KIND.eq("bug"));

        assertThat(bugs.explain()).contains("query the table", "filter: kind = 'bug'");
        assertThat(bugs.getAll()).extracting(Ticket::id).containsExactly("y1");
    }

    @Test
    void anExtraConditionIsAFilterNotAScan() {
        Query<Ticket> urgent = tickets.where(TicketTable.ORG.eq("acme"))
                .where(TicketTable.PRIORITY.eq(1))
                .orderBy(TicketTable.CREATED.desc());

        assertThat(urgent.explain()).contains("query index ByOrg", "filter: priority = 1", "order by the sort key");
        assertThat(urgent.getAll()).extracting(Ticket::id).containsExactly("y2", "y1");
    }

    @Test
    void isNullFindsAbsenceAndNullAtAnyDepth() {
        Table<Ticket> own = Samples.filled(
                TicketTable.on(Handles.fresh()),
                tickets.where(TicketTable.PROJECT.eq("x")).getAll());
        try (DynamoDbClient plain = TestServer.shared().clientBuilder().build()) {
            plain.updateItem(update -> update.tableName(own.name())
                    .key(TicketTable.key("x", "z1").attributes())
                    .updateExpression("SET address = :a")
                    .expressionAttributeValues(
                            Map.of(":a", AttributeValue.fromM(Map.of("zip", AttributeValue.fromNul(true))))));
        }
        Query<Ticket> project = own.where(TicketTable.PROJECT.eq("x"));

        assertThat(project.where(TicketTable.ADDRESS.zip().isNull()).getAll())
                .extracting(Ticket::id)
                .containsExactly("y1", "z1");
        assertThat(project.where(TicketTable.ADDRESS.zip().in(Arrays.asList(null, "0150")))
                        .count())
                .isEqualTo(3);
        assertThat(project.where("address.zip", "!=", null).getAll())
                .extracting(Ticket::id)
                .containsExactly("y2");
    }
}
