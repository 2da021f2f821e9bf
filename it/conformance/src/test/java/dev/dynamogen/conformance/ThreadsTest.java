package dev.dynamogen.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.servers.TestServer;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.ItemResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;
import software.amazon.awssdk.services.dynamodb.model.Update;

/** Eight threads, through the SDK's client, competing for the same items. */
class ThreadsTest {
    private static final int THREADS = 8;
    private static final int ACCOUNTS = 4;
    private static final int OPENING_BALANCE = 20;

    /** The other servers are slow, and it is the engine that is on trial. */
    private static final int ROUNDS = TestServer.shared().kind() == TestServer.Kind.EMBEDDED ? 400 : 8;

    private final TestTable table = TestTable.create(Wire.to(TestServer.shared().kind()), TestTable.freshName());
    private final DynamoDbClient client = TestServer.shared().clientBuilder().build();

    @AfterEach
    void close() {
        client.close();
        table.close();
    }

    @Test
    void conditionalIncrementsLoseNothing() throws Exception {
        open(0, 0);

        inThreads(random -> {
            for (int done = 0; done < ROUNDS; ) {
                done += increment() ? 1 : 0;
            }
        });

        assertThat(balances()).containsExactly(THREADS * ROUNDS);
    }

    private boolean increment() {
        int seen = balance(
                client.getItem(get -> get.tableName(table.name()).key(key(0)).consistentRead(true))
                        .item());
        try {
            client.updateItem(update -> update.tableName(table.name())
                    .key(key(0))
                    .updateExpression("SET n = :next")
                    .conditionExpression("n = :seen")
                    .expressionAttributeValues(Map.of(":seen", number(seen), ":next", number(seen + 1))));
            return true;
        } catch (ConditionalCheckFailedException lost) {
            return false;
        }
    }

    @Test
    @Tag("not-dynalite")
    void transfersLoseNothingAndAreNeverSeenHalfDone() throws Exception {
        IntStream.range(0, ACCOUNTS).forEach(account -> open(account, OPENING_BALANCE));
        int[] expected =
                IntStream.generate(() -> OPENING_BALANCE).limit(ACCOUNTS).toArray();

        inThreads(random -> {
            for (int i = 0; i < ROUNDS; i++) {
                int from = random.nextInt(ACCOUNTS);
                int to = (from + 1 + random.nextInt(ACCOUNTS - 1)) % ACCOUNTS;
                int amount = 1 + random.nextInt(OPENING_BALANCE);
                if (transfer(from, to, amount)) {
                    synchronized (expected) {
                        expected[from] -= amount;
                        expected[to] += amount;
                    }
                }
                assertWhole(client
                        .transactGetItems(get -> get.transactItems(
                                IntStream.range(0, ACCOUNTS).mapToObj(this::get).toList()))
                        .responses()
                        .stream()
                        .map(ItemResponse::item)
                        .toList());
                assertWhole(client.scan(scan -> scan.tableName(table.name()).indexName("byL2"))
                        .items());
            }
        });

        assertThat(balances())
                .containsExactlyElementsOf(IntStream.of(expected).boxed().toList());
    }

    private boolean transfer(int from, int to, int amount) {
        try {
            client.transactWriteItems(write -> write.transactItems(
                    change(
                            from,
                            amount,
                            update -> update.updateExpression("SET n = n - :n").conditionExpression("n >= :n")),
                    change(to, amount, update -> update.updateExpression("ADD n :n"))));
            return true;
        } catch (TransactionCanceledException overdrawn) {
            assertThat(overdrawn.cancellationReasons())
                    .extracting(CancellationReason::code)
                    .containsExactly("ConditionalCheckFailed", "None");
            return false;
        }
    }

    private static void assertWhole(List<Map<String, AttributeValue>> accounts) {
        assertThat(accounts).hasSize(ACCOUNTS).allMatch(account -> balance(account) >= 0);
        assertThat(accounts.stream().mapToInt(ThreadsTest::balance).sum()).isEqualTo(ACCOUNTS * OPENING_BALANCE);
    }

    private TransactWriteItem change(int account, int amount, Consumer<Update.Builder> how) {
        return TransactWriteItem.builder()
                .update(update -> how.accept(update.tableName(table.name())
                        .key(key(account))
                        .expressionAttributeValues(Map.of(":n", number(amount)))))
                .build();
    }

    private TransactGetItem get(int account) {
        return TransactGetItem.builder()
                .get(get -> get.tableName(table.name()).key(key(account)))
                .build();
    }

    private void open(int account, int balance) {
        table.put(Json.parse("{pk: {S: 'bank'}, sk: {N: '" + account + "'}, l: {S: 'x'}, n: {N: '" + balance + "'}}"));
    }

    private List<Integer> balances() {
        return client
                .query(query -> query.tableName(table.name())
                        .keyConditionExpression("pk = :p")
                        .expressionAttributeValues(Map.of(":p", AttributeValue.fromS("bank"))))
                .items()
                .stream()
                .map(ThreadsTest::balance)
                .toList();
    }

    private static void inThreads(Consumer<Random> work) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<Object> thread : threads.invokeAll(IntStream.range(0, THREADS)
                    .mapToObj(seed -> Executors.callable(() -> work.accept(new Random(seed))))
                    .toList())) {
                thread.get();
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private static Map<String, AttributeValue> key(int account) {
        return Map.of("pk", AttributeValue.fromS("bank"), "sk", number(account));
    }

    private static AttributeValue number(int value) {
        return AttributeValue.fromN(Integer.toString(value));
    }

    private static int balance(Map<String, AttributeValue> account) {
        return Integer.parseInt(account.get("n").n());
    }
}
