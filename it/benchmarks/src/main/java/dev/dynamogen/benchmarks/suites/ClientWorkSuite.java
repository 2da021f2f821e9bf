package dev.dynamogen.benchmarks.suites;

import dev.dynamogen.Dynamo;
import dev.dynamogen.benchmarks.Pair;
import dev.dynamogen.benchmarks.Row;
import dev.dynamogen.benchmarks.Suite;
import dev.dynamogen.benchmarks.model.Order;
import dev.dynamogen.benchmarks.model.OrderBean;
import dev.dynamogen.benchmarks.model.OrderCodec;
import dev.dynamogen.benchmarks.model.OrderTable;
import dev.dynamogen.benchmarks.model.Schemas;
import dev.dynamogen.benchmarks.stub.Replies;
import dev.dynamogen.benchmarks.stub.Sides;
import dev.dynamogen.table.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbAsyncTable;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Expression;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Calls for which the library parses, merges or tests something in the client. */
public final class ClientWorkSuite implements Suite {
    @Override
    public String title() {
        return "Work that is done in the client";
    }

    @Override
    public List<Row> rows() {
        return List.of(
                Row.timed("PartiQL made at run time, one typical item", 1, ClientWorkSuite::statement),
                Row.timed("Async: four partitions of 100, merged in order", 1, ClientWorkSuite::merged),
                Row.timed("Builder query with a filter on a time, one typical item", 1, ClientWorkSuite::timeFilter));
    }

    private static Pair statement() {
        Sides sides = Sides.replying(Replies.page(OrderCodec.INSTANCE, Order.samples(1)));
        Dynamo db = sides.db();
        DynamoDbTable<OrderBean> peer = Calls.peerOrders(sides);
        return sides.reads(
                () -> db.partiql()
                        .select(OrderTable.TYPE, "SELECT * FROM orders WHERE customer = ?", Order.CUSTOMER)
                        .many()
                        .toList(),
                () -> Calls.items(peer.query(Calls.peerPartition(Order.CUSTOMER))));
    }

    /** It is async, since a blocking call would do its work on threads whose time is not counted. */
    private static Pair merged() {
        List<String> customers = List.of("a", "b", "c", "d");
        Sides sides = Sides.replying(Calls.pageReply());
        Table<Order> ours = OrderTable.on(sides.db());
        DynamoDbAsyncTable<OrderBean> peer = sides.enhancedAsync().table(Calls.ORDERS, Schemas.ORDER);
        return sides.reads(
                () -> ours.where(OrderTable.CUSTOMER.in(customers))
                        .orderBy(OrderTable.NUMBER.asc())
                        .async()
                        .getAll()
                        .join(),
                () -> {
                    List<OrderBean> found = new ArrayList<>();
                    for (String customer : customers) {
                        peer.query(Calls.peerPartition(customer))
                                .subscribe(page -> found.addAll(page.items()))
                                .join();
                    }
                    found.sort(Comparator.comparing(OrderBean::getNumber));
                    return found;
                });
    }

    /** The peer compares text, and so would miss a time that another program wrote with an offset. */
    private static Pair timeFilter() {
        Instant since = Order.sample(0).placed();
        Sides sides = Sides.replying(Replies.page(OrderCodec.INSTANCE, Order.samples(1)));
        Table<Order> ours = OrderTable.on(sides.db());
        DynamoDbTable<OrderBean> peer = Calls.peerOrders(sides);
        return sides.reads(
                () -> ours.where(OrderTable.CUSTOMER.eq(Order.CUSTOMER))
                        .where(OrderTable.PLACED.ge(since))
                        .getAll(),
                () -> Calls.items(peer.query(query -> query.queryConditional(Calls.peerPartition(Order.CUSTOMER))
                        .filterExpression(Expression.builder()
                                .expression("placed >= :since")
                                .putExpressionValue(":since", AttributeValue.fromS(since.toString()))
                                .build()))));
    }
}
