package dev.dynamogen.e2e.bulk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.e2e.items.Note;
import dev.dynamogen.e2e.items.NoteTable;
import dev.dynamogen.query.InvalidCursorException;
import dev.dynamogen.query.Query;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.result.Items;
import dev.dynamogen.result.Page;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;

class ParallelReadsTest extends OnWatchedEngine {
    private static final String ONLY_GETS =
            "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Action\":\"dynamodb:GetItem\",\"Resource\":\"*\"}]}";

    private final List<Note> notes = notes(500);
    private final Query<Note> scan =
            table.where(NoteTable.NUMBER.ge(100)).scan().requestSize(17);
    private final List<Note> matching = notes.subList(100, 500);

    @BeforeEach
    void store() {
        table.storeAll(notes);
        inFlight.most();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 40})
    void segmentsGiveTheSameRows(int segments) {
        Query<Note> parallel = scan.parallel(segments);

        assertThat(parallel.getAll()).containsExactlyInAnyOrderElementsOf(matching);
        assertThat(parallel.stream()).containsExactlyInAnyOrderElementsOf(matching);
        assertThat(parallel.async().stream().toList().join()).containsExactlyInAnyOrderElementsOf(matching);
        assertThat(parallel.async().count().join()).isEqualTo(400);
        assertThat(parallel.limit(77).getAll())
                .hasSize(77)
                .doesNotHaveDuplicates()
                .isSubsetOf(matching);
        assertThat(parallel.orderBy(NoteTable.NUMBER.asc()).getAll()).isEqualTo(matching);
        assertThat(IntStream.range(0, segments).boxed().flatMap(i -> scan.segment(i, segments).stream()))
                .containsExactlyInAnyOrderElementsOf(matching);
        List<Long> progress = new ArrayList<>();
        assertThat(parallel.onProgress(progress::add).deleteAll()).isEqualTo(400);
        assertThat(progress).isSorted().endsWith(400L);
        assertThat(table.scan()).containsExactlyInAnyOrderElementsOf(notes.subList(0, 100));
    }

    @Test
    void segmentsAreReadAtOnceButAQueryByKeyIsNotSplit() {
        engine.faults().latency(Duration.ofMillis(20));
        scan.parallel(3).count();
        assertThat(inFlight.most()).isBetween(2, 3);

        assertThat(table.where(NoteTable.FOLDER.eq("f1")).parallel(8).getAll()).isEqualTo(notes.subList(10, 20));
        assertThat(inFlight.most()).isOne();
    }

    @Test
    void whatSegmentsCannotGiveIsRefused() {
        String cursor = scan.segment(0, 2).page(5).cursor().orElseThrow();

        assertThat(scan.segment(0, 2).after(cursor).page(5).items())
                .isEqualTo(scan.segment(0, 2).getAll().subList(5, 10));
        assertThatThrownBy(() -> scan.segment(1, 2).after(cursor).page(5)).isInstanceOf(InvalidCursorException.class);
        assertThatThrownBy(() -> scan.parallel(2).page(5)).hasMessageContaining("no pages or cursors");
        assertThatThrownBy(() -> scan.parallel(2).after(cursor).getAll()).hasMessageContaining("no pages or cursors");
        assertThatThrownBy(() -> scan.parallel(2).segment(0, 2)).hasMessageContaining("not both");
        assertThatThrownBy(() -> scan.segment(2, 2)).hasMessageContaining("no segment 2");
        assertThatThrownBy(() -> scan.parallel(0)).hasMessageContaining("1 to");
    }

    @Test
    void readingAheadFetchesOnePageWhileTheCallerWorks() throws InterruptedException {
        var log = engine.recordRequests();
        Iterator<Note> rows =
                table.all().scan().requestSize(10).readAhead().stream().iterator();
        rows.next();
        for (int i = 0; i < 6_000 && log.count("Scan") < 2; i++) {
            Thread.sleep(5);
        }
        Thread.sleep(100);

        assertThat(log.count("Scan")).isEqualTo(2);
    }

    @Test
    void readingAheadKeepsRowsOrderAndLimits() {
        Query<Note> merged = table.where(NoteTable.FOLDER.in("f3", "f1", "f7"))
                .orderBy(NoteTable.NUMBER.desc())
                .requestSize(4);
        var statement = db.partiql().select(NoteTable.TYPE, "SELECT * FROM note WHERE number >= 100 LIMIT 250");

        for (Query<Note> query : List.of(scan, scan.limit(40), scan.limit(0), merged, merged.limit(13))) {
            assertThat(query.readAhead().stream()).isEqualTo(query.getAll());
            assertThat(query.readAhead().async().stream().toList().join()).isEqualTo(query.getAll());
        }
        Items<Note> ahead =
                statement.with(QueryOptions.defaults().pageSize(30).readAhead()).many();
        assertThat(ahead.toList())
                .isEqualTo(ahead.toList())
                .isEqualTo(statement.many().toList());
    }

    @Test
    void aPageThatFailedIsNeverSkipped() {
        Iterator<Note> rows = scan.parallel(4).stream().iterator();
        rows.next();
        engine.enforcePolicy(ONLY_GETS);
        assertThatThrownBy(() -> rows.forEachRemaining(row -> {})).isInstanceOf(DynamoDbException.class);
        engine.dropPolicy();

        assertThatThrownBy(rows::hasNext).isInstanceOf(DynamoDbException.class);
    }

    @Test
    void anIteratorThatIsAskedAgainAfterAFailureLosesNoRows() {
        Query<Note> several = table.where(NoteTable.FOLDER.in("f3", "f1", "f7")).requestSize(4);
        for (Query<Note> query : List.of(scan, several, several.orderBy(NoteTable.NUMBER.desc()))) {
            AtomicInteger replies = new AtomicInteger();
            Iterator<Note> rows = query
                    .onProgress(count -> {
                        if (replies.incrementAndGet() == 2) {
                            throw new IllegalStateException("The listener failed");
                        } else if (replies.get() == 4) {
                            engine.enforcePolicy(ONLY_GETS);
                        }
                    })
                    .stream()
                    .iterator();
            List<Note> read = new ArrayList<>();

            assertThatThrownBy(() -> drain(rows, read)).hasMessage("The listener failed");
            assertThatThrownBy(() -> drain(rows, read)).isInstanceOf(DynamoDbException.class);
            engine.dropPolicy();
            drain(rows, read);

            assertThat(read).isEqualTo(query.getAll());
        }
    }

    @Test
    void eachPageOfSeveralPartitionsEndsAtTheKeyOfItsLastRow() {
        Query<Note> several = table.where(NoteTable.FOLDER.in("f3", "f1"));
        Page<Note> page = several.page(7);
        while (page.cursor().isPresent()) {
            assertThat(page.lastEvaluatedKey())
                    .contains(NoteTable.TYPE.keyOf(page.items().get(6)).attributes());
            page = several.after(page.cursor().get()).page(7);
        }
    }

    private static void drain(Iterator<Note> rows, List<Note> into) {
        while (rows.hasNext()) {
            into.add(rows.next());
        }
    }
}
