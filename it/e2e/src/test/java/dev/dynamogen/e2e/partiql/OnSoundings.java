package dev.dynamogen.e2e.partiql;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.partiql.Sounding.Kind;
import dev.dynamogen.e2e.partiql.Sounding.Spot;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.embedded.RequestLog;
import dev.dynamogen.table.Table;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;

/** An engine of the test's own, since no other server runs PartiQL. The sensor {@code roof} has the rows 1 to 9, at ten times as many degrees. */
@Tag("own-engine")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OnSoundings {
    static final Instant NEW_YEAR = Instant.parse("2030-01-01T00:00:00Z");

    final EmbeddedDynamo engine = EmbeddedDynamo.start();
    final Dynamo db = Handles.on(engine.clientBuilder(), engine.asyncClientBuilder())
            .tablePrefix("test-")
            .build();
    final SoundingsQueries queries = new SoundingsQueries(db);
    final Table<Sounding> table = SoundingTable.on(db);
    final RequestLog log = engine.recordRequests();

    static Sounding sounding(long at) {
        return new Sounding(
                "roof",
                at,
                10.0 * at,
                "l" + at,
                at % 2 == 1 ? Kind.AIR : Kind.SOIL,
                Set.of("old"),
                List.of("a", "b" + at),
                new Spot("yard", (int) at % 3),
                NEW_YEAR.plusSeconds(at));
    }

    static List<Long> times(Iterable<Sounding> rows) {
        return StreamSupport.stream(rows.spliterator(), false).map(Sounding::at).toList();
    }

    @BeforeEach
    void store() {
        table.createTable();
        table.removeAll(table.all().getAll().stream().map(SoundingTable::keyOf).toList());
        table.storeAll(
                LongStream.rangeClosed(1, 9).mapToObj(OnSoundings::sounding).toList());
        log.clear();
    }

    @AfterAll
    void close() {
        db.close();
        engine.close();
    }
}
