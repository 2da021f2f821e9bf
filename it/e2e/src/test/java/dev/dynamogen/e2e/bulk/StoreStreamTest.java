package dev.dynamogen.e2e.bulk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dynamogen.Dynamo;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.e2e.items.Note;
import dev.dynamogen.e2e.items.NoteTable;
import dev.dynamogen.result.BatchIncompleteException;
import dev.dynamogen.table.Table;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.core.exception.AbortedException;

class StoreStreamTest extends OnWatchedEngine {

    @Test
    void itTakesFewItemsAheadOfWhatIsStoredEvenFromAFlatMap() {
        AtomicLong taken = new AtomicLong();
        AtomicLong mostAhead = new AtomicLong();
        Stream<Note> source = Stream.of("only")
                .flatMap(folder -> IntStream.range(0, 10_000)
                        .mapToObj(i -> Note.of(folder, (int) taken.getAndIncrement(), "text")));

        long stored = table.onProgress(done -> mostAhead.accumulateAndGet(taken.get() - done, Math::max))
                .storeStream(source);

        assertThat(stored).isEqualTo(10_000).isEqualTo(table.all().scan().count());
        assertThat(mostAhead).hasValueLessThan(1_000);
    }

    @Test
    void theLastWriteOfAKeyWins() {
        Random random = new Random(16);
        List<Note> source = IntStream.range(0, 5_000)
                .mapToObj(i -> Note.of("f", random.nextInt(400), "write " + i))
                .toList();
        Map<Object, Note> last = new HashMap<>();
        source.forEach(note -> last.put(note.number(), note));
        engine.faults().leaveUnprocessed(10, 4).delayReplies(3, Duration.ofMillis(30));

        table.async().storeStream(source.stream()).join();

        assertThat(table.scan()).containsExactlyInAnyOrderElementsOf(last.values());
    }

    @Test
    void aBadItemOrSourceEndsItAfterAllThatCameBefore() {
        Note bad = Note.of("", 0, "no key");
        assertThatThrownBy(() -> table.storeStream(
                        Stream.of(notes(600), List.of(bad), notes(900)).flatMap(List::stream)))
                .hasCauseInstanceOf(MappingException.class)
                .isInstanceOfSatisfying(BatchIncompleteException.class, stopped -> {
                    assertThat(stopped.consumed()).isEqualTo(601);
                    assertThat(stopped.<Note>unprocessed()).containsExactly(bad);
                });
        assertThat(table.all().scan().count()).isEqualTo(600);

        assertThatThrownBy(() -> table.storeStream(IntStream.range(0, 900).mapToObj(notes(700)::get)))
                .hasCauseInstanceOf(IndexOutOfBoundsException.class)
                .hasMessageContaining("after 700 items");
        assertThat(table.all().scan().count()).isEqualTo(700);
    }

    @Test
    void aFailedRequestSaysHowFarItGot() {
        List<Note> notes = notes(5_000);
        var failing = table.onProgress(done -> {
            if (done >= 500) {
                engine.enforcePolicy(
                        "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Action\":\"dynamodb:Scan\",\"Resource\":\"*\"}]}");
            }
        });

        assertThatThrownBy(() -> failing.storeStream(notes.stream()))
                .isInstanceOfSatisfying(BatchIncompleteException.class, stopped -> {
                    assertThat(stopped.consumed()).isLessThan(2_000);
                    assertThat(Stream.concat(table.scan().stream(), stopped.<Note>unprocessed().stream()))
                            .containsExactlyInAnyOrderElementsOf(notes.subList(0, (int) stopped.consumed()));
                });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInterruptSaysHowFarItGot(boolean onlyAsyncClient) {
        List<Note> notes = notes(5_000);
        try (Dynamo other =
                Dynamo.builder().asyncClient(engine.asyncClientBuilder()).build()) {
            Thread caller = Thread.currentThread();
            Table<Note> stopping = (onlyAsyncClient ? NoteTable.on(other) : table).onProgress(done -> {
                if (done >= 500) {
                    caller.interrupt();
                }
            });

            Throwable ofStream = catchThrowable(() -> stopping.storeStream(notes.stream()));
            assertThat(Thread.interrupted()).isTrue();
            assertThat(ofStream)
                    .hasCauseInstanceOf(AbortedException.class)
                    .isInstanceOfSatisfying(BatchIncompleteException.class, stopped -> {
                        assertThat(stopped.consumed()).isBetween(500L, 2_000L);
                        assertNothingLost(stopped, notes.subList(0, (int) stopped.consumed()));
                    });

            Throwable ofBatch = catchThrowable(() -> stopping.storeAll(notes));
            assertThat(Thread.interrupted()).isTrue();
            assertThat(ofBatch)
                    .isInstanceOfSatisfying(
                            BatchIncompleteException.class, stopped -> assertNothingLost(stopped, notes));
        }
    }

    /** A request that was under way may have been carried out, so an item can be both stored and unprocessed. */
    private void assertNothingLost(BatchIncompleteException stopped, List<Note> taken) {
        Set<Note> accountedFor = new HashSet<>(table.scan().toList());
        accountedFor.addAll(stopped.unprocessed());
        assertThat(accountedFor).isEqualTo(Set.copyOf(taken));
    }

    @Test
    void aCancelStopsAnEndlessStream() throws InterruptedException {
        AtomicInteger taken = new AtomicInteger();
        engine.faults().delayReplies(4, Duration.ofHours(1));
        var storing = table.async().storeStream(Stream.generate(() -> Note.of("f", taken.incrementAndGet(), "text")));
        inFlight.await(4);

        storing.cancel(true);
        engine.faults().reset();
        Thread.sleep(300);

        assertThat(taken).hasValueLessThan(1_000);
        assertThat(table.all().scan().count()).isLessThanOrEqualTo(100);
    }

    @Test
    void theManualsExample() {
        AtomicLong stored = new AtomicLong();

        assertThat(BulkExample.loadAndCount(db, stored::set)).isEqualTo(1_500);
        assertThat(stored).hasValue(2_000);
    }
}
