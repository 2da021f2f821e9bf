package dev.dynamogen.e2e.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.items.Note;
import dev.dynamogen.e2e.items.NoteTable;
import dev.dynamogen.embedded.RequestLog;
import dev.dynamogen.query.Query;
import dev.dynamogen.result.AsyncItems;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.reactivestreams.Subscriber;
import org.reactivestreams.Subscription;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;

/** A subscriber gets the items that it asks for, and then one last signal, or none after a cancel. */
class SubscriptionTest extends OnWatchedEngine {
    private static final String COMPLETE = "complete";
    private static final List<Note> NOTES = notes(10);

    private final Query<Note> folder = table.where(NoteTable.FOLDER.eq("f0")).requestSize(4);

    /** Notes each signal: an item, a failure or {@link #COMPLETE}. */
    private static final class Signals implements Subscriber<Note> {
        private final BlockingQueue<Object> signals = new LinkedBlockingQueue<>();
        private Consumer<Note> action = note -> {};
        private Subscription subscription;

        static Signals of(AsyncItems<Note> items) {
            Signals signals = new Signals();
            items.subscribe(signals);
            return signals;
        }

        @Override
        public void onSubscribe(Subscription given) {
            subscription = given;
        }

        @Override
        public void onNext(Note note) {
            signals.add(note);
            action.accept(note);
        }

        @Override
        public void onError(Throwable failure) {
            signals.add(failure);
        }

        @Override
        public void onComplete() {
            signals.add(COMPLETE);
        }

        Object next() throws InterruptedException {
            return signals.poll(30, TimeUnit.SECONDS);
        }

        void expect(List<?> wanted) throws InterruptedException {
            for (Object signal : wanted) {
                assertThat(next()).isEqualTo(signal);
            }
        }

        void expectNoMore() throws InterruptedException {
            assertThat(signals.poll(100, TimeUnit.MILLISECONDS)).isNull();
        }
    }

    @BeforeEach
    void store() {
        table.storeAll(NOTES);
    }

    @Test
    void requestsFollowDemandAndTheLastItemCompletesIt() throws InterruptedException {
        try (RequestLog log = engine.recordRequests()) {
            Signals signals = Signals.of(folder.async().stream());
            signals.expectNoMore();
            assertThat(log.count("Query")).isZero();

            signals.subscription.request(4);
            signals.expect(NOTES.subList(0, 4));
            signals.expectNoMore();
            assertThat(log.count("Query")).isOne();

            signals.subscription.request(6);
            signals.expect(NOTES.subList(4, 10));
            signals.expect(List.of(COMPLETE));
            signals.subscription.request(1);
            signals.expectNoMore();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void subscribersOfOnePublisherEachGetEveryItem(boolean ahead) throws InterruptedException {
        AsyncItems<Note> items = (ahead ? folder.readAhead() : folder).async().stream();
        List<Signals> all = List.of(Signals.of(items), Signals.of(items));

        for (Signals signals : all) {
            signals.action = note -> signals.subscription.request(Long.MAX_VALUE);
            signals.subscription.request(Long.MAX_VALUE);
        }

        for (Signals signals : all) {
            signals.expect(NOTES);
            signals.expect(List.of(COMPLETE));
        }
    }

    @Test
    void aQueryWithNoItemsCompletes() throws InterruptedException {
        Signals signals = Signals.of(table.where(NoteTable.FOLDER.eq("none")).async().stream());

        signals.subscription.request(1);

        signals.expect(List.of(COMPLETE));
    }

    @Test
    void aFailedRequestEndsItWithTheFailureItself() throws InterruptedException {
        Signals signals = Signals.of(folder.async().stream());
        signals.subscription.request(4);
        signals.expect(NOTES.subList(0, 4));
        try (DynamoDbClient client = engine.clientBuilder().build()) {
            client.deleteTable(delete -> delete.tableName(table.name()));
        }

        signals.subscription.request(1);

        assertThat(signals.next()).isInstanceOf(ResourceNotFoundException.class);
        signals.subscription.request(1);
        signals.expectNoMore();
    }

    @Test
    void whatTheSubscriberThrowsEndsIt() throws InterruptedException {
        RuntimeException thrown = new IllegalStateException("full");
        Signals signals = Signals.of(folder.async().stream());
        signals.action = note -> {
            throw thrown;
        };

        signals.subscription.request(10);

        signals.expect(List.of(NOTES.get(0), thrown));
        signals.expectNoMore();
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1})
    void aRequestForNoItemsIsAnError(long rows) throws InterruptedException {
        Signals signals = Signals.of(folder.async().stream());

        signals.subscription.request(rows);

        assertThat((Throwable) signals.next())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("3.9");
    }

    @Test
    void aCancelAmongItemsStopsThemAndTheRequests() throws InterruptedException {
        try (RequestLog log = engine.recordRequests()) {
            Signals signals = Signals.of(folder.async().stream());
            signals.action = note -> signals.subscription.cancel();

            signals.subscription.request(10);

            signals.expect(NOTES.subList(0, 1));
            signals.expectNoMore();
            assertThat(log.count("Query")).isOne();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCancelEndsTheRequestThatIsUnderWay(boolean ahead) throws Exception {
        CompletableFuture<CompletableFuture<QueryResponse>> sent = new CompletableFuture<>();
        try (DynamoDbAsyncClient client = engine.asyncClientBuilder().build();
                Dynamo observed = Dynamo.of(new DynamoDbAsyncClient() {
                    @Override
                    public String serviceName() {
                        return client.serviceName();
                    }

                    @Override
                    public void close() {}

                    @Override
                    public CompletableFuture<QueryResponse> query(QueryRequest request) {
                        CompletableFuture<QueryResponse> reply = client.query(request);
                        sent.complete(reply);
                        return reply;
                    }
                })) {
            Query<Note> query = NoteTable.on(observed).where(NoteTable.FOLDER.eq("f0"));
            engine.faults().delayReplies(1, Duration.ofHours(1));
            Signals signals = Signals.of((ahead ? query.readAhead() : query).async().stream());
            signals.subscription.request(10);
            CompletableFuture<QueryResponse> reply = sent.get(30, TimeUnit.SECONDS);

            signals.subscription.cancel();

            assertThat(reply.handle((response, failure) -> failure).get(30, TimeUnit.SECONDS))
                    .isInstanceOf(CancellationException.class);
            signals.expectNoMore();
        }
    }
}
