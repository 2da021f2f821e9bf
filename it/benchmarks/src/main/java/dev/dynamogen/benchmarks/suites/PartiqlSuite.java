package dev.dynamogen.benchmarks.suites;

import dev.dynamogen.benchmarks.Pair;
import dev.dynamogen.benchmarks.Row;
import dev.dynamogen.benchmarks.Suite;
import dev.dynamogen.benchmarks.model.Order;
import dev.dynamogen.benchmarks.model.OrdersQueries;
import dev.dynamogen.benchmarks.model.PartiqlQueries;
import dev.dynamogen.benchmarks.stub.Sides;
import java.util.List;

/** A declared {@code SELECT} beside the key query that reads the same rows. */
public final class PartiqlSuite implements Suite {
    @Override
    public String title() {
        return "PartiQL";
    }

    @Override
    public String peer() {
        return "Declared key query";
    }

    @Override
    public List<Row> rows() {
        return List.of(Row.timed("Declared SELECT, a page of 100", 0.91, PartiqlSuite::select));
    }

    private static Pair select() {
        Sides sides = Sides.replying(Calls.pageReply());
        PartiqlQueries partiql = new PartiqlQueries(sides.db());
        OrdersQueries keyed = new OrdersQueries(sides.db());
        return sides.reads(
                () -> partiql.selectOrders(Order.CUSTOMER).toList(),
                () -> keyed.ordersOf(Order.CUSTOMER).toList());
    }
}
