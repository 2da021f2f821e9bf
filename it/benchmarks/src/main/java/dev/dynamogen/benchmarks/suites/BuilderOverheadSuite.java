package dev.dynamogen.benchmarks.suites;

import dev.dynamogen.benchmarks.Pair;
import dev.dynamogen.benchmarks.Row;
import dev.dynamogen.benchmarks.Suite;
import dev.dynamogen.benchmarks.model.Order;
import dev.dynamogen.benchmarks.model.OrderTable;
import dev.dynamogen.benchmarks.model.OrdersQueries;
import dev.dynamogen.benchmarks.stub.Sides;
import dev.dynamogen.table.Table;
import java.util.List;

/** What planning at run time costs, against the same query planned by the build. */
public final class BuilderOverheadSuite implements Suite {
    @Override
    public String title() {
        return "Query builder against a declaration";
    }

    @Override
    public String peer() {
        return "Declared statement";
    }

    @Override
    public List<Row> rows() {
        return List.of(Row.timed("Builder query, a page of 100", 0.91, BuilderOverheadSuite::page));
    }

    private static Pair page() {
        Sides sides = Sides.replying(Calls.pageReply());
        Table<Order> orders = OrderTable.on(sides.db());
        OrdersQueries declared = new OrdersQueries(sides.db());
        return sides.reads(
                () -> orders.where(OrderTable.CUSTOMER.eq(Order.CUSTOMER)).getAll(),
                () -> declared.ordersOf(Order.CUSTOMER).toList());
    }
}
