package dev.dynamogen.benchmarks.suites;

import dev.dynamogen.Dynamo;
import dev.dynamogen.benchmarks.Pair;
import dev.dynamogen.benchmarks.Row;
import dev.dynamogen.benchmarks.Suite;
import dev.dynamogen.benchmarks.model.Order;
import dev.dynamogen.benchmarks.model.OrderCodec;
import dev.dynamogen.benchmarks.model.OrdersQueries;
import dev.dynamogen.benchmarks.model.PartiqlQueries;
import dev.dynamogen.benchmarks.model.Status;
import dev.dynamogen.benchmarks.model.Ticket;
import dev.dynamogen.benchmarks.model.TicketBean;
import dev.dynamogen.benchmarks.model.TicketCodec;
import dev.dynamogen.benchmarks.model.TicketTable;
import dev.dynamogen.benchmarks.stub.Replies;
import dev.dynamogen.benchmarks.stub.Sides;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.table.Table;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Expression;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Calls on a type with a time to live, a version, derived keys and a time in its key, and writes that are planned. */
public final class FeatureSuite implements Suite {
    private static final Ticket FIRST = Ticket.sample(0);

    @Override
    public String title() {
        return "Managed attributes, PartiQL writes and changes";
    }

    @Override
    public int rank() {
        return 45;
    }

    @Override
    public List<Row> rows() {
        return List.of(
                Row.timed("Managed: declared query of 100", 1, () -> query(100, true)),
                Row.timed("Managed: declared query of 1", 1, () -> query(1, true)),
                Row.timed("Managed: builder query of 1", 1, () -> query(1, false)),
                Row.timed("Managed: versioned store", 1, FeatureSuite::store),
                Row.timed(
                        "Declared PartiQL update",
                        1,
                        () -> Writes.update(Replies.page(OrderCodec.INSTANCE, Order.samples(1)), db -> {
                            PartiqlQueries queries = new PartiqlQueries(db);
                            return () -> queries.annotate(Order.CUSTOMER, 100_000, Status.PAID, Writes.NOTE);
                        })));
    }

    private static Pair query(int rows, boolean declared) {
        Sides sides = Sides.replying(Replies.page(
                TicketCodec.INSTANCE,
                IntStream.range(0, rows).mapToObj(Ticket::sample).toList()));
        OrdersQueries queries = new OrdersQueries(sides.db());
        Table<Ticket> table = TicketTable.on(sides.db());
        DynamoDbTable<TicketBean> peer = sides.enhanced().table("tickets", TicketBean.SCHEMA);
        return sides.reads(
                () -> declared
                        ? queries.ticketsSince(Ticket.QUEUE, FIRST.opened()).toList()
                        : table.where(TicketTable.QUEUE.eq(Ticket.QUEUE).and(TicketTable.OPENED.ge(FIRST.opened())))
                                .getAll(),
                () -> Calls.items(peer.query(query -> query.queryConditional(
                                QueryConditional.sortGreaterThanOrEqualTo(Key.builder()
                                        .partitionValue(Ticket.QUEUE)
                                        .sortValue(FIRST.opened().toString())
                                        .build()))
                        .filterExpression(Expression.builder()
                                .expression("expires > :now")
                                .putExpressionValue(
                                        ":now",
                                        AttributeValue.fromN(
                                                Long.toString(Instant.now().getEpochSecond())))
                                .build()))));
    }

    /** The two sides send different requests, so the engine judges their effect. */
    private static Pair store() {
        Sides sides = Sides.replying(Replies.EMPTY);
        Table<Ticket> ours = TicketTable.on(sides.db());
        return sides.reads(() -> ours.store(FIRST), peerStore(sides.enhanced()))
                .checkedBy(() -> Pair.assertSame(rowAfterStore(true), rowAfterStore(false)));
    }

    private static Supplier<?> peerStore(DynamoDbEnhancedClient enhanced) {
        DynamoDbTable<TicketBean> peer = enhanced.table("tickets", TicketBean.SCHEMA);
        TicketBean bean = TicketBean.SCHEMA.mapToItem(TicketCodec.INSTANCE.encode(FIRST));
        return () -> {
            peer.putItem(bean);
            return bean;
        };
    }

    private static Object rowAfterStore(boolean ours) {
        try (EmbeddedDynamo engine = EmbeddedDynamo.start().createTables(List.of(TicketTable.DEFINITION));
                DynamoDbClient client = engine.clientBuilder().build();
                Dynamo db = Dynamo.builder().client(engine.clientBuilder()).build()) {
            client.putItem(put -> put.tableName("tickets").item(TicketCodec.INSTANCE.encode(FIRST)));
            if (ours) {
                TicketTable.on(db).store(FIRST);
            } else {
                var unused = peerStore(DynamoDbEnhancedClient.builder()
                                .dynamoDbClient(client)
                                .build())
                        .get();
            }
            return client.scan(scan -> scan.tableName("tickets")).items();
        }
    }
}
