package dev.dynamogen.internal.request;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** The steps that need no request, on both drivers. The clients are never called. */
class DriversTest {
    private static final DynamoDbClient CLIENT = idle(DynamoDbClient.builder());
    private static final DynamoDbAsyncClient ASYNC_CLIENT = idle(DynamoDbAsyncClient.builder());
    private static final Session ASYNC = session(null);

    private static <C> C idle(AwsClientBuilder<?, C> builder) {
        builder.region(Region.EU_WEST_1);
        builder.endpointOverride(URI.create("http://127.0.0.1:1"));
        builder.credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")));
        return builder.build();
    }

    private static Session session(DynamoDbClient client) {
        return new Session(
                new Drivers(MapBackend.INSTANCE, client, ASYNC_CLIENT, null, 4),
                UnaryOperator.identity(),
                false,
                Clock.systemUTC(),
                null,
                false,
                Meter.reportingTo(null));
    }

    static Stream<Session> sessions() {
        return Stream.of(session(CLIENT), ASYNC);
    }

    @AfterAll
    static void close() {
        CLIENT.close();
        ASYNC_CLIENT.close();
    }

    private static Operation<Integer> countDown(int from) {
        return from == 0
                ? Operation.done(0)
                : Operation.done(from - 1).then(DriversTest::countDown).map(sum -> sum + 1);
    }

    @ParameterizedTest
    @MethodSource("sessions")
    void aLongChainRunsInConstantStack(Session session) {
        assertThat(session.run(countDown(200_000))).isEqualTo(200_000);
    }

    @ParameterizedTest
    @MethodSource("sessions")
    void aFailureSkipsToTheNearestHandler(Session session) {
        Operation<String> failing = Operation.pause(Duration.ofMillis(1)).map(waited -> {
            throw new IllegalStateException("first");
        });
        Operation<String> rethrown = failing.map(text -> "skipped").recover(failure -> {
            throw new IllegalArgumentException(failure.getMessage() + ", second");
        });

        assertThat(session.run(rethrown.recover(failure -> Operation.done(failure.getMessage()))))
                .isEqualTo("first, second");
        assertThatThrownBy(() -> session.run(rethrown)).isInstanceOf(IllegalArgumentException.class);
    }

    @ParameterizedTest
    @MethodSource("sessions")
    void parallelWorkIsBoundedAndKeepsItsOrder(Session session) {
        AtomicInteger running = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        List<Operation<Integer>> work = IntStream.range(0, 20)
                .mapToObj(i -> Operation.defer(() -> {
                    most.accumulateAndGet(running.incrementAndGet(), Math::max);
                    return Operation.pause(Duration.ofMillis(3 - i % 3)).map(waited -> {
                        running.decrementAndGet();
                        return i;
                    });
                }))
                .toList();

        assertThat(session.run(Flights.all("table", Traffic.Load.GETS, work)))
                .isEqualTo(IntStream.range(0, 20).boxed().toList());
        assertThat(most.get()).isLessThanOrEqualTo(4);
        assertThat(session.run(Flights.all("table", Traffic.Load.GETS, List.of())))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("sessions")
    void aFailureInOneLaneFailsTheWhole(Session session) {
        Operation<Duration> wait = Operation.pause(Duration.ofMillis(1));
        Operation<Duration> failing = wait.then(waited -> {
            throw new IllegalStateException("lane");
        });

        assertThatThrownBy(
                        () -> session.run(Flights.all("table", Traffic.Load.GETS, List.of(wait, wait, failing, wait))))
                .isInstanceOf(IllegalStateException.class)
                .hasMessage("lane");
    }

    @Test
    void aFaultInMakingAnOperationFailsItsFuture() {
        CompletableFuture<String> future = ASYNC.start(() -> {
            throw new IllegalArgumentException("bad input");
        });

        assertThatThrownBy(future::join).hasCauseInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aCancelledOperationTakesNoFurtherStep() {
        AtomicBoolean wentOn = new AtomicBoolean();
        CompletableFuture<Boolean> future = ASYNC.start(() -> Operation.pause(Duration.ofHours(1))
                .recover(failure -> Operation.done(Duration.ZERO))
                .map(waited -> wentOn.getAndSet(true)));

        assertThat(future.cancel(true)).isTrue();
        assertThat(wentOn).isFalse();
    }
}
