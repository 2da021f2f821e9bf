package dev.dynamogen.benchmarks.suites;

import dev.dynamogen.Dynamo;
import dev.dynamogen.benchmarks.many.Ours;
import dev.dynamogen.benchmarks.many.Peer;
import dev.dynamogen.benchmarks.model.Order;
import dev.dynamogen.benchmarks.model.OrderTable;
import dev.dynamogen.benchmarks.model.Schemas;
import dev.dynamogen.benchmarks.stub.StubClients;
import dev.dynamogen.benchmarks.stub.StubHttp;
import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;

/** The program that {@link StartUpSuite} launches. It prints the main thread's CPU time in nanoseconds. */
public final class ColdStart {
    private ColdStart() {}

    /** Takes the work, the side and the reply to give. */
    public static void main(String[] args) {
        boolean ours = args[1].equals("ours");
        long start = 0;
        if (args[0].equals("set-up")) {
            Supplier<?> setUp = ours ? oursSetUp() : peerSetUp();
            AttributeValue.builder().build(); // Both sides need the SDK's class.
            start = cpuNanos();
            Objects.requireNonNull(setUp.get());
        } else if (args[1].equals("sdk")) {
            Objects.requireNonNull(sdkFirstItem(args[2]));
        } else {
            Objects.requireNonNull(ours ? oursFirstItem(args[2]) : peerFirstItem(args[2]));
        }
        System.out.println(cpuNanos() - start);
    }

    static Supplier<?> oursSetUp() {
        Dynamo db = handle("{}");
        return () -> Ours.setUp(db);
    }

    static Supplier<?> peerSetUp() {
        DynamoDbEnhancedClient enhanced = enhanced("{}");
        return () -> Peer.setUp(enhanced);
    }

    static Object oursFirstItem(String reply) {
        return OrderTable.on(handle(reply)).load(OrderTable.key(Order.CUSTOMER, 100_001));
    }

    static Object peerFirstItem(String reply) {
        return enhanced(reply)
                .table(Calls.ORDERS, Schemas.ORDER)
                .getItem(Key.builder()
                        .partitionValue(Order.CUSTOMER)
                        .sortValue(100_001)
                        .build());
    }

    static Map<String, AttributeValue> sdkFirstItem(String reply) {
        Map<String, AttributeValue> key =
                Map.of("customer", AttributeValue.createS(Order.CUSTOMER), "number", AttributeValue.createN("100001"));
        return StubClients.blocking(new StubHttp(reply))
                .build()
                .getItem(GetItemRequest.builder()
                        .tableName(Calls.ORDERS)
                        .key(key)
                        .build())
                .item();
    }

    private static Dynamo handle(String reply) {
        return Dynamo.builder()
                .client(StubClients.blocking(new StubHttp(reply)))
                .build();
    }

    private static DynamoDbEnhancedClient enhanced(String reply) {
        return DynamoDbEnhancedClient.builder()
                .dynamoDbClient(StubClients.blocking(new StubHttp(reply)).build())
                .build();
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
