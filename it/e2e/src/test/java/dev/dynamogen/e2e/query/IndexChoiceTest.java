package dev.dynamogen.e2e.query;

import static dev.dynamogen.e2e.query.OrderTable.CUSTOMER_ID;
import static dev.dynamogen.e2e.query.OrderTable.ORDER_DATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.query.Query;
import dev.dynamogen.result.Page;
import dev.dynamogen.table.Table;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class IndexChoiceTest {
    private static final Dynamo db = Handles.fresh();
    private static final Table<Order> orders = Samples.orders(db);
    private static final Table<User> users = Samples.users(db);
    private static final LocalDate newYear = LocalDate.of(2024, 1, 1);

    private static void scores(Query<?> query, String index, int score) {
        assertThat(query.selectedIndex()).contains(index);
        assertThat(query.explain()).contains(" " + score + "  index " + index + ": chosen");
    }

    @Test
    void partitionRangeAndOrderScoreEighteen() {
        var recent = orders.where(OrderTable.CUSTOMER_ID.eq("c1"))
                .where(OrderTable.ORDER_DATE.gt(newYear))
                .orderBy(OrderTable.ORDER_DATE.desc())
                .limit(10);

        assertThat(recent.getAll()).extracting(Order::id).containsExactly("o6", "o4", "o3");
        assertThat(recent.selectedIndex()).contains("ByCustomer");
        assertThat(recent.explain()).isEqualTo("""
                query index ByCustomer
                key: customerId = 'c1' AND orderDate > '2024-01-01'
                order by the sort key: orderDate desc
                   0  the table: no equality on its partition key
                  18  index ByCustomer: chosen
                   0  index ByStatus: no equality on its partition key""");
    }

    @Test
    void eachRuleAddsItsPoints() {
        Query<User> john = users.where(UserTable.EMAIL.eq("john@example.com"));
        Query<Order> since = orders.where(CUSTOMER_ID.eq("c1")).where(ORDER_DATE.ge(newYear));
        Query<Order> newest = orders.where(CUSTOMER_ID.eq("c1")).orderBy(ORDER_DATE.desc());

        scores(john, "ByEmail", 10);
        scores(since, "ByCustomer", 15);
        scores(newest, "ByCustomer", 13);
        scores(orders.where("customerId", "=", "c1").where("orderDate", ">", "2024-01-01"), "ByCustomer", 15);
        assertThat(john.getFirst()).map(User::id).contains("u1");
        assertThat(since.getAll()).extracting(Order::id).containsExactly("o2", "o3", "o4", "o6");
        assertThat(newest.getAll()).extracting(Order::id).containsExactly("o6", "o4", "o3", "o2", "o1");
    }

    @Test
    void aPrefixIsASortKeyCondition() {
        Table<Event> events = Samples.filled(
                EventTable.on(db),
                List.of(
                        new Event("e1", "u1", "2024-02-28", "view"), new Event("e2", "u1", "2024-03-01", "view"),
                        new Event("e3", "u1", "2024-03-09", "buy"), new Event("e4", "u2", "2024-03-02", "view")));
        Query<Event> march =
                events.where(EventTable.USER_ID.eq("u1")).where(EventTable.EVENT_DATE.beginsWith("2024-03"));
        Query<Event> latest = events.where(EventTable.USER_ID.eq("u1"))
                .orderBy(EventTable.EVENT_DATE.desc())
                .limit(10);

        scores(march, "ByUserDate", 15);
        scores(latest, "ByUserDate", 13);
        assertThat(march.getAll()).extracting(Event::id).containsExactly("e2", "e3");
        assertThat(latest.getAll()).extracting(Event::id).containsExactly("e3", "e2", "e1");
    }

    @Test
    void withNoKeyItScansUntilAnIndexIsAdded() {
        Query<Order> large = orders.where(OrderTable.TOTAL.gt(new BigDecimal(100)));
        Query<User> smiths = users.where(UserTable.LAST_NAME.eq("Smith"));
        Query<Contact> indexed = Samples.filled(
                        ContactTable.on(db), List.of(new Contact("1", "Smith"), new Contact("2", "Khan")))
                .where(ContactTable.LAST_NAME.eq("Smith"));

        assertThat(large.selectedIndex()).isEmpty();
        assertThat(large.explain()).startsWith("scan the table");
        assertThat(large.getAll()).extracting(Order::id).containsExactlyInAnyOrder("o2", "o4", "o5", "o6");
        assertThat(smiths.explain()).startsWith("scan the table");
        assertThat(smiths.getAll()).extracting(User::id).containsExactlyInAnyOrder("u1", "u3");
        scores(indexed, "ByLastName", 10);
        assertThat(indexed.getAll()).containsExactly(new Contact("1", "Smith"));
    }

    @Test
    void theChoiceCanBeOverridden() {
        Query<User> active = users.where(UserTable.STATUS.eq("active")).where(UserTable.EMAIL.eq("olu@example.com"));

        assertThat(active.explain()).contains("index ByStatus: a tie, which index ByEmail wins");
        assertThat(active.useIndex("ByStatus").selectedIndex()).contains("ByStatus");
        assertThat(active.useIndex("").explain()).startsWith("scan the table");
        assertThat(active.scan().explain()).startsWith("scan the table");
        for (Query<User> query : List.of(
                active,
                active.useIndex("ByStatus"),
                active.useIndex(""),
                active.scan(),
                active.useIndex("ByStatus").scan())) {
            assertThat(query.getAll()).extracting(User::id).containsExactly("u5");
        }
        assertThatThrownBy(() -> active.useIndex("ByName")).hasMessageContaining("its indexes are ByEmail, ByStatus");
    }

    @Test
    void theWholePrimaryKeyAlwaysReadsTheTable() {
        Query<Order> one =
                orders.where(OrderTable.ID.eq("o3")).where(CUSTOMER_ID.eq("c1")).where(ORDER_DATE.gt(newYear));

        assertThat(one.selectedIndex()).isEmpty();
        assertThat(one.explain()).contains("15  index ByCustomer: the whole primary key is given");
        assertThat(one.count()).isEqualTo(1);
    }

    @Test
    void aPageTakesTheIndexThatGivesItsOrder() {
        Table<Ticket> tickets = Samples.filled(
                TicketTable.on(db),
                IntStream.range(0, 4)
                        .mapToObj(n -> new Ticket("x", "t" + n, "acme", "red", 9 - n, "bug", 1, false, null))
                        .toList());
        Query<Ticket> oldest = tickets.where(TicketTable.PROJECT.eq("x"))
                .where(TicketTable.ID.gt("t0"))
                .where(TicketTable.ORG.eq("acme"))
                .orderBy(TicketTable.CREATED.asc());
        Page<Ticket> first = oldest.page(2);

        assertThat(oldest.selectedIndex()).isEmpty();
        assertThat(first.items()).extracting(Ticket::id).containsExactly("t3", "t2");
        assertThat(oldest.after(first.cursor().orElseThrow()).getAll())
                .extracting(Ticket::id)
                .containsExactly("t1");
    }

    @Test
    void whenNothingCanMatchAnyOrderPages() {
        assertThat(orders.where(CUSTOMER_ID.in(List.of()))
                        .orderBy(ORDER_DATE.desc())
                        .page(5)
                        .items())
                .isEmpty();
    }

    @Test
    void aConsistentReadRulesOutGlobalIndexes() {
        Query<Order> consistent = orders.where(CUSTOMER_ID.eq("c2")).consistentRead();

        assertThat(consistent.selectedIndex()).isEmpty();
        assertThat(consistent.getAll()).extracting(Order::id).containsExactly("o5");
        assertThatThrownBy(() -> consistent.useIndex("ByCustomer").getAll())
                .hasMessageContaining("cannot be read consistently");
    }

    @Test
    void whatAnIndexLacksIsFetched() {
        Query<Order> open = orders.where(OrderTable.STATUS.eq(Order.Status.OPEN));

        assertThat(open.explain()).contains("query index ByStatus", "fetch each row from the table");
        assertThat(open.getAll())
                .containsExactlyInAnyOrder(orders.load(OrderTable.key("o3")), orders.load(OrderTable.key("o4")));
        assertThat(open.select(OrderTable.ID).explain()).doesNotContain("fetch");
    }

    @Test
    @Tag("no-server")
    void aSparseIndexNeedsAConditionThatAbsenceFails() {
        Table<Part> parts = PartTable.on(db);
        Query<Part> shelf = parts.where(PartTable.SHELF.eq("a"));

        assertThat(shelf.explain())
                .startsWith("scan the table")
                .contains("index ByShelf: lacks rows that have no label");
        assertThat(shelf.where(PartTable.LABEL.isNotNull()).selectedIndex()).contains("ByShelf");
        assertThat(shelf.where(PartTable.LABEL.ne("x")).selectedIndex()).isEmpty();
        assertThat(shelf.where(PartTable.RANK.gt(0)).selectedIndex()).contains("ByRank");
        assertThat(shelf.where(PartTable.RANK.ge(0)).selectedIndex()).isEmpty();
        assertThatThrownBy(() -> shelf.useIndex("ByShelf").getAll())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("lacks rows that have no label");
    }

    @Test
    @Tag("no-server")
    void aTieGoesToTheTableThenALocalIndex() {
        Query<Part> heavy = PartTable.on(db)
                .where(PartTable.BIN.eq("b"))
                .where(PartTable.COLOUR.eq("red"))
                .where(PartTable.WEIGHT.gt(BigDecimal.ONE));

        assertThat(heavy.selectedIndex()).contains("ByWeight");
        assertThat(heavy.where(PartTable.SLOT.gt(1)).selectedIndex()).isEmpty();
    }
}
