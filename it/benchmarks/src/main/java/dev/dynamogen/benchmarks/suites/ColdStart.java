package dev.dynamogen.benchmarks.suites;

import dev.dynamogen.Dynamo;
import dev.dynamogen.benchmarks.many.Ours;
import dev.dynamogen.benchmarks.many.Peer;
import dev.dynamogen.benchmarks.model.Order;
import dev.dynamogen.benchmarks.model.OrderBean;
import dev.dynamogen.benchmarks.model.OrderTable;
import dev.dynamogen.benchmarks.model.OrdersQueries;
import dev.dynamogen.benchmarks.model.Schemas;
import dev.dynamogen.benchmarks.stub.StubClients;
import dev.dynamogen.benchmarks.stub.StubHttp;
import dev.dynamogen.table.Table;
import java.lang.management.ManagementFactory;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The program that {@link StartUpSuite} launches. It prints the nanoseconds that its work took. */
public final class ColdStart {
    private ColdStart() {}

    /** Takes the work, the side and the reply to give. */
    public static void main(String[] args) throws InterruptedException, ExecutionException {
        boolean ours = args[1].equals("ours");
        if (args[0].equals("set-up")) {
            Supplier<?> setUp = ours ? oursSetUp() : peerSetUp();
            AttributeValue.builder().build(); // Both sides need the SDK's class.
            long start = cpuNanos();
            Objects.requireNonNull(setUp.get());
            System.out.println(cpuNanos() - start);
        } else {
            Supplier<?> get = args[0].equals("first-query")
                    ? (ours ? oursQuery(args[2]) : peerQuery(args[2]))
                    : (ours ? oursGet(args[2], args[0].equals("first-call")) : peerGet(args[2]));
            long start = System.nanoTime();
            Thread.sleep(5); // The network's share of the request.
            Objects.requireNonNull(get.get());
            System.out.println(System.nanoTime() - start);
        }
    }

    static Supplier<?> oursSetUp() {
        Dynamo db = handle("{}");
        return () -> Ours.setUp(db);
    }

    static Supplier<?> peerSetUp() {
        DynamoDbEnhancedClient enhanced = enhanced("{}");
        return () -> Peer.setUp(enhanced);
    }

    static Supplier<?> oursGet(String reply, boolean warm) {
        Dynamo db = handle(reply);
        Table<Order> table = OrderTable.on(db);
        if (warm) {
            db.warmUp();
        }
        return () -> table.load(OrderTable.key(Order.CUSTOMER, 100_001));
    }

    static Supplier<?> peerGet(String reply) {
        DynamoDbTable<OrderBean> table = enhanced(reply).table(Calls.ORDERS, Schemas.ORDER);
        return () -> table.getItem(Calls.peerKey(100_001));
    }

    static Supplier<?> oursQuery(String reply) {
        Dynamo db = handle(reply);
        OrdersQueries queries = new OrdersQueries(db);
        db.warmUp();
        return () -> queries.ordersOf(Order.CUSTOMER).toList();
    }

    static Supplier<?> peerQuery(String reply) {
        DynamoDbTable<OrderBean> table = enhanced(reply).table(Calls.ORDERS, Schemas.ORDER);
        return () -> Calls.items(table.query(QueryConditional.keyEqualTo(key -> key.partitionValue(Order.CUSTOMER))));
    }

    private static Dynamo handle(String reply) {
        return Dynamo.builder()
                .client(StubClients.blocking(new StubHttp(reply)))
                .tables(OrderTable.DEFINITION)
                .build();
    }

    private static DynamoDbEnhancedClient enhanced(String reply) {
        return DynamoDbEnhancedClient.builder()
                .dynamoDbClient(StubClients.blocking(new StubHttp(reply)).build())
                .build();
    }

    /** Another thread reads the clock, so that this one is not charged for loading it. */
    private static long cpuNanos() throws InterruptedException, ExecutionException {
        FutureTask<Long> reading =
                new FutureTask<>(new CpuClock(Thread.currentThread().getId()));
        new Thread(reading).start();
        return reading.get();
    }

    private record CpuClock(long thread) implements Callable<Long> {
        @Override
        public Long call() {
            return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread);
        }
    }
}
