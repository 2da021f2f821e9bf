package dev.dynamogen.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.query.InvalidCursorException;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.result.Page;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The clauses of declarations that go through the planner, and the options of a call. */
class DeclaredClausesTest {
    private static final LocalDate FROM = LocalDate.of(2024, 1, 1);
    private static final LocalDate TO = LocalDate.of(2024, 12, 31);
    private static final Dynamo db = Handles.fresh();
    private static final OrdersQueries queries = new OrdersQueries(db);

    @BeforeAll
    static void fill() {
        Samples.orders(db);
    }

    @Test
    void filtersOrdersAndLimitsAcrossRequests() {
        BigDecimal min = new BigDecimal(50);

        assertThat(queries.largeOrders("c1", LocalDate.of(2000, 1, 1), min))
                .extracting(Order::id)
                .containsExactly("o4", "o2");
        assertThat(queries.largeOrders(
                        "c1",
                        LocalDate.of(2000, 1, 1),
                        min,
                        QueryOptions.defaults().pageSize(1).ascending()))
                .extracting(Order::id)
                .containsExactly("o1", "o2");
        assertThat(queries.async().largeOrders("c1", FROM, min).toList().join())
                .extracting(Order::id)
                .containsExactly("o4", "o2");
    }

    @Test
    void selectsIntoARecord() {
        assertThat(queries.totals("c2")).containsExactly(new TotalsRow("o5", new BigDecimal(101)));
    }

    @Test
    void fetchesWhatTheIndexLacks() {
        assertThat(queries.firstWithStatus(Order.Status.OPEN, new BigDecimal(100)))
                .contains(Samples.order("o4", "c1", "2024-03-05", Order.Status.OPEN, "300"));
        assertThat(queries.firstWithStatus(Order.Status.OPEN, new BigDecimal(300)))
                .isEmpty();
    }

    @Test
    void pagesByCursorAndByKey() {
        QueryOptions three = QueryOptions.defaults().pageSize(3);
        Page<Order> first = queries.ordersBetween("c1", FROM, TO, three);
        String cursor = first.cursor().orElseThrow();

        assertThat(first.items()).extracting(Order::id).containsExactly("o2", "o3", "o4");
        assertThat(queries.ordersBetween("c1", FROM, TO, three.after(cursor)).items())
                .extracting(Order::id)
                .containsExactly("o6");
        assertThat(queries.ordersBetween(
                                "c1",
                                FROM,
                                TO,
                                three.startKey(first.lastEvaluatedKey().orElseThrow()))
                        .items())
                .extracting(Order::id)
                .containsExactly("o6");
        assertThatThrownBy(() -> queries.ordersBetween("c2", FROM, TO, three.after(cursor)))
                .isInstanceOf(InvalidCursorException.class);
    }

    @Test
    void valuesThatNoKeyCanHaveMatchNothing() {
        assertThat(queries.ordersBetween("c1", TO, FROM).items()).isEmpty();
        assertThat(queries.ordersBetween("", FROM, TO).items()).isEmpty();
    }

    @Test
    void optionsCannotChangeTheAnswer() {
        QueryOptions options = QueryOptions.defaults();

        assertThatThrownBy(() -> queries.ordersBetween("c1", FROM, TO, options.index("ByStatus")))
                .hasMessageContaining("lacks rows that have no status");
        assertThatThrownBy(() -> queries.ordersBetween("c1", FROM, TO, options.index("")))
                .hasMessageContaining("partition key of the table");
        assertThatThrownBy(() -> queries.ordersBetween("c1", FROM, TO, options.index("Nope")))
                .hasMessageContaining("no index 'Nope'");
        assertThatThrownBy(() -> queries.ordersBetween("c1", FROM, TO, options.consistentRead()))
                .hasMessageContaining("cannot be read consistently");
    }

    @Test
    void aRangeOnPartOfADerivedKeyIncludesBothEnds() {
        Samples.filled(
                WorkTable.on(db),
                IntStream.rangeClosed(1, 5)
                        .mapToObj(day -> new Task("a", "p", day, "kim", LocalDate.of(2025, 3, day), "open", null))
                        .toList());

        assertThat(new WorkQueries(db)
                        .tasksDue("kim", LocalDate.of(2025, 3, 2), LocalDate.of(2025, 3, 4))
                        .items())
                .extracting(Task::number)
                .containsExactly(2, 3, 4);
    }
}
