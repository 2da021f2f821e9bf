package dev.dynamogen.e2e.bulk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.items.Note;
import dev.dynamogen.e2e.items.NoteTable;
import dev.dynamogen.embedded.RequestLog;
import dev.dynamogen.item.Key;
import dev.dynamogen.partiql.PartiqlStatement;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.result.BatchIncompleteException;
import dev.dynamogen.table.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;

class ConcurrencyTest extends OnWatchedEngine {
    private final List<Note> notes = notes(1_000);
    private final List<Key<Note>> keys = notes.stream().map(NoteTable::keyOf).toList();

    @Test
    void everyKindOfBulkWorkKeepsSeveralRequestsInFlightWithinTheBound() {
        engine.faults().latency(Duration.ofMillis(15));
        try (Dynamo bounded = watched().concurrency(6).build()) {
            Table<Note> six = NoteTable.on(bounded);
            List<Runnable> jobs = List.of(
                    () -> six.storeAll(notes),
                    () -> assertThat(six.loadAll(keys)).containsExactlyInAnyOrderElementsOf(notes),
                    () -> assertThat(six.async().loadAll(keys).join()).hasSameSizeAs(notes),
                    () -> assertThat(six.audit().isClean()).isTrue(),
                    () -> assertThat(six.backfill().scanned()).isEqualTo(1_000),
                    () -> bounded.partiql()
                            .batch(notes.stream()
                                    .limit(200)
                                    .map(note -> bounded.partiql()
                                            .write(
                                                    "UPDATE note SET text = 'x' WHERE folder = ? AND number = ?",
                                                    note.folder(),
                                                    note.number()))
                                    .toList())
                            .execute(),
                    () -> assertThat(six.where(NoteTable.NUMBER.lt(60)).scan().deleteAll())
                            .isEqualTo(60),
                    () -> six.async().removeAll(keys).join(),
                    () -> assertThat(six.storeStream(notes.stream())).isEqualTo(1_000),
                    () -> CompletableFuture.allOf(
                                    six.async().storeAll(notes),
                                    six.async().loadAll(keys),
                                    six.async().storeStream(notes.stream()))
                            .join());
            for (Runnable job : jobs) {
                job.run();
                assertThat(inFlight.most()).as("job %d", jobs.indexOf(job)).isBetween(2, 6);
            }
        }
    }

    @Test
    void rowsThatNeedNoWriteDoNotEachTakeAThread() {
        table.storeAll(notes);
        AtomicInteger tasks = new AtomicInteger();
        Executor counting = task -> {
            tasks.incrementAndGet();
            task.run();
        };
        try (Dynamo counted = watched().concurrency(2).executor(counting).build()) {
            AtomicLong seen = new AtomicLong();

            assertThat(NoteTable.on(counted).onProgress(seen::set).rewrite(note -> note))
                    .isZero();
            assertThat(NoteTable.on(counted).backfill().scanned()).isEqualTo(1_000);

            assertThat(seen).hasValue(1_000);
            assertThat(tasks).hasValueLessThan(100);
        }
    }

    @Test
    void aRewriteCallsASlowFunctionForSeveralRowsAtOnce() {
        table.storeAll(notes);
        CountDownLatch together = new CountDownLatch(2);

        table.rewrite(note -> {
            together.countDown();
            assertThatCode(() ->
                            assertThat(together.await(10, TimeUnit.SECONDS)).isTrue())
                    .doesNotThrowAnyException();
            return note;
        });

        assertThat(together.getCount()).isZero();
    }

    @Test
    void theWindowStartsAtFourGrowsShrinksAndIsRemembered() throws InterruptedException {
        assertWindow(4);
        assertWindow(16);

        engine.faults().leaveUnprocessed(25, 3);
        table.storeAll(notes.subList(0, 50));
        engine.faults().delayReplies(100, Duration.ofHours(1));
        var log = engine.recordRequests();
        var again = table.async().storeAll(notes);
        Thread.sleep(300);
        assertThat(log.count("BatchWriteItem")).isBetween(1, 4);
        again.cancel(true);
    }

    /** Holds every reply, and so sees how many requests go out before the first. A single call gets past them. */
    private void assertWindow(int size) throws InterruptedException {
        engine.faults().delayReplies(size, Duration.ofHours(1));
        var storing = table.async().storeAll(notes);
        inFlight.await(size);
        Thread.sleep(100);
        inFlight.await(size);

        table.storeAll(notes.subList(0, 25));
        assertThat(table.find(keys.get(0))).isPresent();
        engine.faults().reset();
        storing.join();
    }

    @Test
    void aFailureLosesNothing() {
        try (Dynamo impatient = Handles.on(
                        engine.clientBuilder()
                                .overrideConfiguration(client -> client.retryStrategy(AwsRetryStrategy.doNotRetry())),
                        engine.asyncClientBuilder())
                .build()) {
            Table<Note> failing =
                    NoteTable.on(impatient).onProgress(done -> engine.faults().throttleNext(done >= 200 ? 1 : 0));

            assertThatThrownBy(() -> failing.storeAll(notes))
                    .isInstanceOfSatisfying(BatchIncompleteException.class, left -> {
                        engine.faults().reset();
                        assertThat(Stream.concat(table.scan().stream(), left.<Note>unprocessed().stream()))
                                .containsExactlyInAnyOrderElementsOf(notes);
                    });
        }
    }

    @Test
    void statementsOnOneItemKeepTheirOrder() {
        table.storeAll(notes.subList(0, 40));
        engine.faults().leaveUnprocessed(7, 3).delayReplies(2, Duration.ofMillis(50));
        List<PartiqlStatement<?>> statements = new ArrayList<>();
        for (int round = 0; round < 4; round++) {
            for (Note note : notes.subList(0, 40)) {
                statements.add(db.partiql()
                        .write(
                                NoteTable.TYPE,
                                "UPDATE note SET text = ? WHERE folder = ? AND number = ? AND text = ?",
                                "round " + round,
                                note.folder(),
                                note.number(),
                                round == 0 ? note.text() : "round " + (round - 1)));
            }
        }
        List<Long> progress = new ArrayList<>();

        db.partiql().batch(statements).onProgress(progress::add).execute();

        assertThat(table.scan()).extracting(Note::text).containsOnly("round 3");
        assertThat(progress).isSorted().endsWith(160L);
    }

    @Test
    void theResolverIsAskedOnTheCallersThread() {
        Set<Thread> askers = ConcurrentHashMap.newKeySet();
        engine.faults().latency(Duration.ofMillis(1));
        try (Dynamo tenants = watched()
                .tableResolver(name -> {
                    askers.add(Thread.currentThread());
                    return name;
                })
                .build()) {
            Table<Note> own = NoteTable.on(tenants);
            own.storeAll(notes);
            own.async().storeStream(notes.stream()).join();
            own.async().loadAll(keys).join();
            own.async().scan().toList().join();
            own.all().scan().parallel(4).requestSize(100).getAll();
            own.where(NoteTable.FOLDER.in("f1", "f2", "f3")).requestSize(3).async().stream()
                    .toList()
                    .join();
            tenants.partiql()
                    .select(NoteTable.TYPE, "SELECT * FROM note")
                    .with(QueryOptions.defaults().pageSize(300).readAhead())
                    .async()
                    .many()
                    .toList()
                    .join();
            own.where(NoteTable.FOLDER.eq("f1")).async().deleteAll().join();
        }

        assertThat(askers).containsExactly(Thread.currentThread());
    }

    @Test
    void aTableWithLittleCapacityIsSeldomThrottled() {
        engine.faults().limitCapacity("note", 1_000, 500);
        var log = engine.recordRequests();

        table.storeAll(notes(2_500));

        assertThat(log.requests().stream()
                        .filter(RequestLog.Request::isThrottled)
                        .count())
                .isPositive()
                .isLessThan(log.requests().size() / 5);
    }
}
