package dev.dynamogen.e2e.bulk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.items.Note;
import dev.dynamogen.e2e.items.NoteTable;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.BatchIncompleteException;
import dev.dynamogen.table.Table;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;

/** Bulk work that fails or is stopped midway. */
@Timeout(60)
class BrokenOffTest extends OnWatchedEngine {
    private static final List<Note> NOTES = notes(600);
    private static final List<Key<Note>> KEYS =
            NOTES.stream().map(NoteTable::keyOf).toList();

    @Test
    void aLoadThatFailsMidwayGivesTheFailureAndNoPartOfItsItems() {
        table.storeAll(NOTES);
        try (DynamoDbClient sdk = engine.clientBuilder().build();
                Dynamo serial = watched().concurrency(1).build()) {
            Table<Note> vanishing =
                    NoteTable.on(serial).onProgress(done -> sdk.deleteTable(drop -> drop.tableName("note")));

            assertThatThrownBy(() -> vanishing.loadAll(KEYS))
                    .isInstanceOf(ResourceNotFoundException.class)
                    .hasMessageContaining("Requested resource not found");
        }
    }

    @Test
    void aFetchBehindAnIndexThatGivesUpFailsItsQuery() {
        table.store(NOTES.get(0));
        table.update(KEYS.get(0), NoteTable.STATUS.set("open"));
        engine.faults().leaveUnprocessed(1, 1_000);

        var incomplete = catchThrowableOfType(
                BatchIncompleteException.class,
                () -> table.where(NoteTable.STATUS.eq("open")).getAll());

        assertThat(incomplete.<Key<Note>>unprocessed()).containsExactly(KEYS.get(0));
    }

    @Test
    void aProgressListenerThatThrowsEndsTheBatchWhichListsWhatIsLeft() {
        RuntimeException thrown = new IllegalStateException("from the listener");
        Table<Note> heard = table.onProgress(done -> {
            throw thrown;
        });

        var incomplete = catchThrowableOfType(BatchIncompleteException.class, () -> heard.storeAll(NOTES));

        List<Note> left = incomplete.unprocessed();
        assertThat(incomplete).cause().isSameAs(thrown);
        assertThat(table.scan()).hasSize(NOTES.size() - left.size()).doesNotContainAnyElementsOf(left);
        assertThatThrownBy(() -> heard.loadAll(KEYS)).isSameAs(thrown);
        assertThatThrownBy(heard.async().loadAll(KEYS)::join).cause().isSameAs(thrown);
    }

    @Test
    void anErrorFromItsFunctionEndsTheRestOfARewrite() throws InterruptedException {
        table.storeAll(NOTES);
        Error thrown = new AssertionError("from the function");
        Thread caller = Thread.currentThread();
        AtomicInteger calls = new AtomicInteger();
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        ExecutorService pool = Executors.newCachedThreadPool();
        try (Dynamo pooled = watched().concurrency(4).executor(pool).build()) {
            assertThatThrownBy(() -> NoteTable.on(pooled).rewrite(note -> {
                        // The caller must be free to fail while another flight is in the function.
                        if (Thread.currentThread().equals(caller) || calls.incrementAndGet() == 2) {
                            throw thrown;
                        }
                        ended.join();
                        return note;
                    }))
                    .isSameAs(thrown);
        } finally {
            ended.complete(true);
            pool.shutdown();
        }

        assertThat(pool.awaitTermination(30, TimeUnit.SECONDS)).isTrue();
        assertThat(calls).as("one call at most in each of the four flights").hasValueLessThanOrEqualTo(4);
    }

    @Test
    void anInterruptEndsTheWaitBeforeAnotherAttempt() throws InterruptedException {
        engine.faults().leaveUnprocessed(5, 1_000);
        var log = engine.recordRequests();
        FutureTask<BatchIncompleteException> store = new FutureTask<>(() -> {
            var incomplete =
                    catchThrowableOfType(BatchIncompleteException.class, () -> table.storeAll(NOTES.subList(0, 20)));
            assertThat(Thread.currentThread().isInterrupted()).isTrue();
            return incomplete;
        });
        Thread thread = new Thread(store);
        thread.start();
        while (!store.isDone() && (log.count() == 0 || thread.getState() != Thread.State.TIMED_WAITING)) {
            Thread.sleep(1);
        }
        thread.interrupt();

        assertThat(store).succeedsWithin(Duration.ofSeconds(30)).satisfies(incomplete -> {
            assertThat(incomplete).hasCauseInstanceOf(AbortedException.class);
            assertThat(incomplete.<Note>unprocessed()).hasSize(5);
        });
    }

    @Test
    void anInterruptOfRequestsUnderWayIsNoErrorOfTheNetwork() throws InterruptedException {
        engine.faults().latency(Duration.ofHours(1));
        FutureTask<Long> count = new FutureTask<>(table.all().scan().parallel(4)::count);
        Thread thread = new Thread(count);
        thread.start();
        inFlight.await(4);
        Thread.sleep(100);
        thread.interrupt();

        assertThatThrownBy(count::get).hasCauseInstanceOf(AbortedException.class);
    }

    @Test
    void aStreamThatIsInterruptedBeforeItsFirstItemSaysSo() {
        Thread.currentThread().interrupt();
        var incomplete = catchThrowableOfType(BatchIncompleteException.class, () -> table.storeStream(NOTES.stream()));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(incomplete).hasCauseInstanceOf(AbortedException.class);
        assertThat(incomplete.consumed()).isZero();
    }

    @Test
    void withAListenerACancelStopsTheWorkBeforeAnyCallbackRuns() throws InterruptedException {
        try (Dynamo heard = watched().listener(call -> {}).build()) {
            var log = engine.recordRequests();
            engine.faults().delayReplies(4, Duration.ofHours(1));
            CompletableFuture<Void> store = NoteTable.on(heard).async().storeAll(NOTES);
            while (log.count() < 4) {
                Thread.sleep(5);
            }
            var slowCallback = store.handle((done, cancelled) -> {
                engine.faults().reset();
                return new CompletableFuture<>()
                        .completeOnTimeout(true, 300, TimeUnit.MILLISECONDS)
                        .join();
            });

            store.cancel(true);

            assertThat(slowCallback).isCompleted();
            assertThat(log.count()).isEqualTo(4);
        }
    }
}
