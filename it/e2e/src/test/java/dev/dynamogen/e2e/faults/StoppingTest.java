package dev.dynamogen.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.DynamoBuilder;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.item.Key;
import dev.dynamogen.query.Query;
import dev.dynamogen.table.Table;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;

class StoppingTest extends OnFaultyEngine {
    private static final int ROWS = 200;

    private final Query<Voucher> all =
            vouchers.where(VoucherTable.HOLDER.eq("ada")).scan();

    @BeforeEach
    void store() {
        vouchers.storeAll(IntStream.range(0, ROWS)
                .mapToObj(i -> new Voucher("v" + i, "ada", null))
                .toList());
    }

    /** A handle that runs the action once, as the given delete is about to be sent. */
    private DynamoBuilder atDelete(int number, Runnable action) {
        AtomicInteger deletes = new AtomicInteger();
        ExecutionInterceptor hook = new ExecutionInterceptor() {
            @Override
            public void beforeExecution(Context.BeforeExecution context, ExecutionAttributes attributes) {
                if (context.request() instanceof DeleteItemRequest && deletes.incrementAndGet() == number) {
                    action.run();
                }
            }
        };
        return Handles.on(
                engine.clientBuilder().overrideConfiguration(client -> client.addExecutionInterceptor(hook)),
                engine.asyncClientBuilder().overrideConfiguration(client -> client.addExecutionInterceptor(hook)));
    }

    @ParameterizedTest
    @CsvSource({"1, true", "1, false", "30, true", "30, false"})
    void aCancelOrATimeOutStopsEveryLane(int number, boolean cancels) throws InterruptedException {
        CompletableFuture<CompletableFuture<Long>> started = new CompletableFuture<>();
        CountDownLatch stopped = new CountDownLatch(1);
        Runnable stop = () -> {
            assertThat(
                            cancels
                                    ? started.join().cancel(true)
                                    : started.join().completeExceptionally(new TimeoutException()))
                    .isTrue();
            stopped.countDown();
        };
        try (Dynamo hooked = atDelete(number, stop).build()) {
            engine.faults().delayReplies(1, Duration.ofHours(1));
            started.complete(VoucherTable.on(hooked)
                    .where(VoucherTable.HOLDER.eq("ada"))
                    .scan()
                    .async()
                    .deleteAll());
            engine.faults().reset();
            stopped.await();
            Thread.sleep(300);
        }

        assertThat(all.count()).isGreaterThanOrEqualTo(ROWS - number - 16);
    }

    @Test
    void anInterruptStopsEveryLaneAndStaysSet() {
        try (Dynamo hooked = atDelete(30, Thread.currentThread()::interrupt).build()) {
            assertThatThrownBy(VoucherTable.on(hooked)
                            .where(VoucherTable.HOLDER.eq("ada"))
                            .scan()::deleteAll)
                    .isInstanceOf(AbortedException.class);
            assertThat(Thread.interrupted()).isTrue();
        }

        assertThat(all.count()).isGreaterThanOrEqualTo(ROWS - 30 - 16);
    }

    @Test
    void noActionIsCalledAfterAStop() {
        CompletableFuture<CompletableFuture<?>> started = new CompletableFuture<>();
        AtomicInteger calls = new AtomicInteger();
        engine.faults().delayReplies(1, Duration.ofHours(1));
        started.complete(all.async().stream().subscribe(row -> {
            calls.incrementAndGet();
            started.join().cancel(true);
        }));
        engine.faults().reset();
        assertThatThrownBy(started.join()::join).isInstanceOf(CancellationException.class);

        assertThatThrownBy(() -> all.stream().forEach(row -> {
                    calls.incrementAndGet();
                    Thread.currentThread().interrupt();
                }))
                .isInstanceOf(AbortedException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(calls).hasValue(2);
    }

    @Test
    void aWaitOnTheAsyncClientCanBeInterrupted() throws InterruptedException {
        try (Dynamo waiting =
                Dynamo.builder().asyncClient(engine.asyncClientBuilder()).build()) {
            var log = engine.recordRequests();
            engine.faults().delayReplies(1, Duration.ofHours(1));
            FutureTask<Long> count =
                    new FutureTask<>(VoucherTable.on(waiting).all().scan()::count);
            Thread thread = new Thread(count);
            thread.start();
            while (log.count("Scan") == 0) {
                Thread.sleep(5);
            }
            thread.interrupt();

            assertThatThrownBy(count::get).hasCauseInstanceOf(AbortedException.class);
        }
    }

    @Test
    void anInterruptThatTheAsyncClientTakesStaysSet() {
        ExecutionInterceptor interrupts = new ExecutionInterceptor() {
            @Override
            public void beforeExecution(Context.BeforeExecution context, ExecutionAttributes attributes) {
                Thread.currentThread().interrupt();
            }
        };
        try (Dynamo waiting = Dynamo.builder()
                .asyncClient(engine.asyncClientBuilder()
                        .overrideConfiguration(client -> client.addExecutionInterceptor(interrupts)))
                .build()) {
            assertThatThrownBy(VoucherTable.on(waiting).all().scan()::count).isInstanceOf(AbortedException.class);
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void blockingCallsInCallbacksAllEnd() throws Exception {
        Key<Voucher> key = VoucherTable.key("v1");
        try (DynamoDbAsyncClient client = engine.asyncClientBuilder().build();
                Dynamo waiting = Dynamo.of(client)) {
            Table<Voucher> table = VoucherTable.on(waiting);
            engine.faults().delayReplies(1000, Duration.ofMillis(50));
            var own = Stream.generate(() -> table.async().load(key).thenApply(row -> table.load(key)))
                    .limit(64)
                    .toArray(CompletableFuture<?>[]::new);
            CompletableFuture.allOf(own).get(1, TimeUnit.MINUTES);

            var sdks = Stream.generate(() -> client.scan(scan -> scan.tableName("wallet"))
                            .thenApply(page -> table.load(key))
                            .handle((row, refused) -> row != null ? row.code() : refused.getMessage()))
                    .limit(64)
                    .toList();
            for (CompletableFuture<String> call : sdks) {
                assertThat(call.get(1, TimeUnit.MINUTES)).containsAnyOf("v1", "could wait for ever");
            }
        }
    }

    @Test
    void fanOutUsesTheGivenExecutorOrAPoolThatEndsWithTheHandle() throws InterruptedException {
        AtomicInteger tasks = new AtomicInteger();
        try (Dynamo given = Dynamo.builder()
                .client(engine.clientBuilder())
                .executor(task -> tasks.incrementAndGet())
                .build()) {
            assertThat(VoucherTable.on(given)
                            .where(VoucherTable.HOLDER.eq("ada"))
                            .scan()
                            .limit(50)
                            .deleteAll())
                    .isEqualTo(50);
        }
        assertThat(tasks).hasPositiveValue();

        Set<Thread> before = Thread.getAllStackTraces().keySet();
        all.deleteAll();
        List<Thread> pool = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !before.contains(thread) && thread.getName().startsWith("dynamogen"))
                .toList();
        db.close();
        assertThat(pool).hasSizeBetween(1, 16);
        for (Thread thread : pool) {
            thread.join(30_000);
            assertThat(thread.isAlive()).isFalse();
        }
    }
}
