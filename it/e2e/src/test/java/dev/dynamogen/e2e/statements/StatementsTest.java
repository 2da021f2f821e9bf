package dev.dynamogen.e2e.statements;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.statements.Measurement.Site;
import dev.dynamogen.e2e.statements.Measurement.Status;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.result.Page;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class StatementsTest {
    private static final Sensor ROOF = new Sensor("roof");
    private static final Instant NOON = Instant.parse("2024-05-01T12:00:00Z");
    private static final List<Measurement> ROWS = List.of(
            row(1, 25, Status.OK, List.of(), "it's", new Site("north", List.of(1, 2), Map.of()), 0),
            row(2, 10, Status.FAULTY, List.of(), null, new Site("south", List.of(3), Map.of("front door", 9L)), 0),
            row(3, 30, null, List.of("manual"), "roof/east", new Site("east", List.of(1, 2, 3), Map.of()), 2),
            row(4, 40, Status.OK, List.of("test"), null, null, 0),
            row(10, 5, Status.FAULTY, List.of(), null, null, 3));

    private static Dynamo db;
    private static MeasurementsQueries queries;

    private static Measurement row(
            long at, double celsius, Status status, List<String> flags, String label, Site site, int retries) {
        return new Measurement(
                ROOF, at, celsius, status, flags, NOON.plusSeconds(at), Optional.ofNullable(label), site, retries);
    }

    private static List<Long> times(Iterable<Measurement> rows) {
        return StreamSupport.stream(rows.spliterator(), false)
                .map(Measurement::at)
                .toList();
    }

    @BeforeAll
    static void store() {
        db = Handles.fresh();
        var table = MeasurementTable.on(db);
        table.createTable();
        table.storeAll(ROWS);
        table.store(new Measurement(new Sensor("cellar"), 2, 50, null, List.of(), NOON, Optional.empty(), null, 0));
        queries = new MeasurementsQueries(db);
    }

    @AfterAll
    static void close() {
        db.close();
    }

    @Test
    void manyGivesWholeItemsAcrossPages() {
        assertThat(queries.since(ROOF, 1).toList()).isEqualTo(ROWS.subList(1, 5));
        assertThat(times(queries.since(
                        ROOF,
                        1,
                        QueryOptions.defaults().pageSize(1).descending().consistentRead())))
                .containsExactly(10L, 4L, 3L, 2L);
    }

    @Test
    void pageIsOneRequestAndResumes() {
        var options = QueryOptions.defaults().pageSize(2);
        Page<Measurement> first = queries.window(ROOF, 2, 10, options);
        Page<Measurement> next = queries.window(
                ROOF, 2, 10, options.startKey(first.lastEvaluatedKey().orElseThrow()));

        assertThat(times(first.items())).containsExactly(2L, 3L);
        assertThat(first.scannedCount()).isEqualTo(2);
        assertThat(times(next.items())).containsExactly(4L, 10L);
        assertThat(queries.window(ROOF, 10, 2).items()).isEmpty();
    }

    @Test
    void firstReadsPastPagesWithNoMatch() {
        assertThat(queries.lastWarm(ROOF, 20, QueryOptions.defaults().pageSize(1)))
                .contains(ROWS.get(2));
        assertThat(queries.lastWarm(ROOF, 45)).isEmpty();
    }

    @Test
    void countAddsUpEveryPage() {
        assertThat(queries.total(ROOF, QueryOptions.defaults().pageSize(2))).isEqualTo(5);
    }

    @Test
    void everyShapeHasANonBlockingTwin() {
        var async = new MeasurementsQueries(db).async();

        assertThat(async.since(ROOF, 3).toList().join()).isEqualTo(ROWS.subList(3, 5));
        assertThat(async.window(ROOF, 1, 2).join().items()).isEqualTo(ROWS.subList(0, 2));
        assertThat(async.lastWarm(ROOF, 20).join()).contains(ROWS.get(2));
        assertThat(async.total(ROOF).join()).isEqualTo(5);
    }

    @Test
    void selectGivesARecordAndLimitCountsMatches() {
        assertThat(queries.warm(ROOF, 2, QueryOptions.defaults().pageSize(1)).toList())
                .containsExactly(
                        new WarmRow(1, Optional.of("it's"), "north", 0),
                        new WarmRow(3, Optional.of("roof/east"), "east", 2));
        assertThat(queries.warm(ROOF, 9).toList()).endsWith(new WarmRow(4, Optional.empty(), null, 0));
    }

    @Test
    void anIndexIsNamedOrInferredAndItsRowsAreWhole() {
        assertThat(times(queries.hottest(ROOF))).containsExactly(4L, 3L);
        assertThat(queries.faulty().toList()).containsExactly(ROWS.get(1), ROWS.get(4));
    }

    @Test
    void anIndexInTheOptionsCannotChangeTheAnswer() {
        assertThat(times(queries.since(ROOF, 1, QueryOptions.defaults().index("ByHeat"))))
                .containsExactly(10L, 2L, 3L, 4L);
        assertThatThrownBy(() -> queries.since(ROOF, 1, QueryOptions.defaults().index("ByStatus"))
                        .toList())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("ByStatus");
    }

    @Test
    void aBoundFinerThanWhatIsStoredIsNotRounded() {
        assertThat(times(queries.takenFrom(ROOF, NOON.plusMillis(3_001)))).containsExactly(4L, 10L);
        assertThat(times(queries.takenLate(ROOF))).containsExactly(4L, 10L);
    }

    @Test
    void filtersReachIntoDocuments() {
        assertThat(times(queries.placed(ROOF, 2, 5))).containsExactly(1L, 2L);
    }

    @Test
    void anOmittedValueCountsAsWhatItReadsBackAs() {
        assertThat(times(queries.untroubled(ROOF, 0))).containsExactly(2L, 4L);
        assertThat(times(queries.untroubled(ROOF, -1))).isEmpty();
    }

    @Test
    void textIsOnlyEverAValue() {
        assertThat(times(queries.labelled(ROOF, "ea"))).containsExactly(1L, 3L);
        assertThat(times(queries.labelled(ROOF, "') or at > :v0"))).containsExactly(1L);
    }

    @Test
    void nullIsRefusedByName() {
        assertThatThrownBy(() -> queries.labelled(ROOF, null))
                .isInstanceOf(NullPointerException.class)
                .hasMessage("text");
    }

    @Test
    void aSingleTableIsReadByTemplateOrByMember() {
        var topic = new Topic("a", "Greetings");
        var posts = List.of(new Post("a", 2, "hello"), new Post("a", 10, "again"), new Post("a", 100, "bye"));
        var table = BoardTable.on(db);
        table.createTable();
        table.store(topic);
        table.storeAll(posts);
        table.store(new Post("ab", 1, "elsewhere"));
        var board = new BoardQueries(db);

        assertThat(board.thread("a").toList()).containsExactly(topic, posts.get(0), posts.get(1), posts.get(2));
        assertThat(board.latest("a")).contains(new LatestRow(100, "bye"));
        assertThat(board.row("a", 10)).contains(posts.get(1));
        assertThat(board.postsBefore("a", 11).toList()).isEqualTo(posts.subList(0, 2));
    }
}
