package dev.dynamogen.e2e.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.query.Query;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.table.Table;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A declared statement is planned once, and that plan gives each call the rows of its own values and time. */
@Tag("not-dynalite")
class PlannedOnceTest {
    private static final Instant START = Instant.parse("2100-01-01T00:00:00Z");
    private static final int CALLS = 12;
    private static final List<Lease> LEASES = LongStream.range(0, 2 * CALLS)
            .mapToObj(i -> new Lease(
                    "p" + i % 2, i, "o" + i % 3, START.plusMillis(1500 * i), (int) i % 4, START.plusSeconds(i)))
            .toList();

    private static volatile Instant now = START;
    private static Dynamo db;
    private static PlannedQueries queries;

    @BeforeAll
    static void store() {
        db = Handles.builder()
                .tablePrefix(Handles.freshPrefix())
                .clock(new Clock() {
                    @Override
                    public Instant instant() {
                        return now;
                    }

                    @Override
                    public ZoneId getZone() {
                        return ZoneOffset.UTC;
                    }

                    @Override
                    public Clock withZone(ZoneId zone) {
                        return this;
                    }
                })
                .build();
        LeaseTable.on(db).createTable();
        LeaseTable.on(db).storeAll(LEASES);
        VolumeTable.on(db).createTable();
        ShelfTable.on(db).store(new Shelf("a", "hall"));
        for (int place = 0; place < CALLS; place++) {
            VolumeTable.on(db).store(new Volume("a", place, "Volume " + place, 0, 0, null));
        }
        InspectionTable.on(db).createTable();
        IntStream.range(0, CALLS)
                .forEach(
                        i -> InspectionTable.on(db).storeAll(List.of(inspection("read", i), inspection("written", i))));
        queries = new PlannedQueries(db);
    }

    /** Its time has six or nine digits in turn, and it has one stop or two. */
    private static Inspection inspection(String site, int round) {
        Instant seen = START.plusSeconds(round).plusNanos(round % 2 == 0 ? 123_456_000 : 123_456_789);
        return new Inspection(
                site,
                round,
                new UUID(0xabc + round, round),
                seen,
                Collections.nCopies(1 + round % 2, seen),
                Map.of("kind " + round, round));
    }

    @AfterAll
    static void close() {
        db.close();
    }

    private static long timesPlanned(String constant) throws ReflectiveOperationException {
        return Plans.timesPlanned(PlannedQueries.class, constant);
    }

    /** Makes the calls, each a second later than the last. */
    private static void eachSecond(IntConsumer call) {
        for (int i = 0; i < CALLS; i++) {
            now = START.plusSeconds(i);
            call.accept(i);
        }
    }

    private static List<Lease> live(Predicate<Lease> test) {
        return LEASES.stream()
                .filter(lease -> !lease.until().isBefore(now) && test.test(lease))
                .toList();
    }

    private interface Slots {
        List<Lease> between(String pool, long low, long high);
    }

    /** The unusual values come first, so that a plan which wrongly outlived them would show. */
    private static void readsRanges(Slots slots) {
        eachSecond(i -> {
            assertThat(slots.between("", 0, 99)).isEmpty();
            assertThat(slots.between("p0", 99 + i, i)).isEmpty();
            assertThat(slots.between("p" + i % 2, 3, 9 + i))
                    .isNotEmpty()
                    .isEqualTo(live(
                            lease -> lease.pool().equals("p" + i % 2) && lease.slot() >= 3 && lease.slot() <= 9 + i));
        });
    }

    private static void readsSince(BiFunction<String, Instant, List<Lease>> leases) {
        eachSecond(i -> {
            Instant since = START.plusMillis(2100L * i);
            assertThat(leases.apply("o" + i % 3, since))
                    .isNotEmpty()
                    .isEqualTo(live(lease ->
                            lease.owner().equals("o" + i % 3) && !lease.taken().isBefore(since)));
        });
    }

    @Test
    void anEmptyKeyAndAReversedRangeEachGetAPlanOfTheirOwn() throws Exception {
        readsRanges((pool, low, high) -> queries.slots(pool, low, high).toList());

        assertThat(timesPlanned("SLOTS")).isEqualTo(3);
    }

    @Test
    void aDefaultGetsOnePlanAndAllOtherValuesAnother() throws Exception {
        eachSecond(i -> assertThat(queries.renewed("p" + i % 2, i % 4).toList())
                .map(RenewedRow::slot)
                .isNotEmpty()
                .isEqualTo(live(lease -> lease.renewals() == i % 4).stream()
                        .map(Lease::slot)
                        .toList()));

        assertThat(timesPlanned("RENEWED")).isEqualTo(2);
    }

    @Test
    void aRangeOfTimesIsPlannedOnce() throws Exception {
        readsSince((owner, since) -> queries.takenSince(owner, since).toList());

        assertThat(timesPlanned("TAKEN_SINCE")).isOne();
    }

    @Test
    void aFilterOnAValueWithSeveralSpellingsIsPlannedOnce() throws Exception {
        eachSecond(i -> {
            assertThat(queries.takenAt("p" + i % 2, LEASES.get(i).taken())).isOne();
            Inspection wanted = inspection("read", i);
            assertThat(queries.inspectedBy("read", wanted.inspector())).containsExactly(wanted);
        });

        assertThat(List.of(timesPlanned("TAKEN_AT"), timesPlanned("INSPECTED_BY")))
                .containsOnly(1L);
    }

    @Test
    void equalityWithAWholeMapIsPlannedOnceAndWithAListOfTimesOnceForEachLength() throws Exception {
        eachSecond(i -> {
            Inspection wanted = inspection("read", i);
            assertThat(queries.withFaults("read", wanted.faults())).containsExactly(wanted);
            assertThat(queries.withStops("read", wanted.stops())).containsExactly(wanted);
        });

        assertThat(timesPlanned("WITH_FAULTS")).isOne();
        assertThat(timesPlanned("WITH_STOPS")).isEqualTo(2);
    }

    @Test
    @Tag("not-moto")
    void aStatementThatTestsATimeIsPlannedOnceForEachListOfSpellings() throws Exception {
        UUID next = new UUID(1, 1);
        eachSecond(i -> {
            Instant seen = inspection("written", i).seen();
            assertThatThrownBy(() -> queries.handOver("written", i, seen.plusSeconds(1), next))
                    .isInstanceOf(ConditionFailedException.class);
            queries.handOver("written", i, seen, next);
            assertThat(queries.seenAt("written", seen))
                    .map(Inspection::round, Inspection::inspector)
                    .containsExactly(tuple(i, next));
        });

        assertThat(timesPlanned("SEEN_AT")).isOne();
        assertThat(timesPlanned("HAND_OVER")).isEqualTo(2);
    }

    @Test
    void aRangeOfADerivedKeyIsPlannedOnce() throws Exception {
        assertThat(queries.volumesFrom("a#", 0).toList()).isEmpty();
        assertThat(queries.volumesFrom("a", 1000).toList()).isEmpty();
        eachSecond(i -> assertThat(queries.volumesFrom("a", i).toList())
                .map(Volume::place)
                .isEqualTo(IntStream.range(i, CALLS).boxed().toList()));

        assertThat(timesPlanned("VOLUMES_FROM")).isEqualTo(3);
    }

    @Test
    @Tag("not-moto")
    void aSelectIsPlannedOnce() throws Exception {
        readsRanges((pool, low, high) -> queries.slotsByText(pool, low, high).toList());
        readsSince((owner, since) -> queries.takenSinceByText(owner, since).toList());

        assertThat(timesPlanned("SLOTS_BY_TEXT")).isEqualTo(3);
        assertThat(timesPlanned("TAKEN_SINCE_BY_TEXT")).isOne();
    }

    @Test
    @Tag("not-moto")
    void aWriteIsRewrittenOnce() throws Exception {
        eachSecond(i -> {
            queries.shelve("b" + i, i, "Title " + i);
            queries.lend("b" + i, i, i + 1, 1);
            queries.lend("b" + i, i, 5, 2);

            assertThat(queries.volume("b" + i, i)).contains(new Volume("b" + i, i, "Title " + i, i + 6, 3, now));
        });

        assertThat(List.of(timesPlanned("SHELVE"), timesPlanned("LEND"), timesPlanned("VOLUME")))
                .containsOnly(1L);
        assertThatThrownBy(() -> queries.shelve("b#", 1, "No such shelf"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("cannot contain its delimiter")
                .hasMessageContaining("\"b#\"");
    }

    @Test
    void deleteAllGivesEachRowTheConditionThatItsKeyCallsFor() {
        Table<Volume> volumes = VolumeTable.on(db);
        for (int place = 0; place < 6; place++) {
            volumes.store(new Volume("c", place, place % 2 == 0 ? "Even" : "Odd", 0, 0, null));
        }
        Query<Volume> shelf = volumes.where(VolumeTable.SHELF.eq("c"));

        assertThat(shelf.where(VolumeTable.PLACE.in(1, 5).or(VolumeTable.TITLE.eq("Even")))
                        .deleteAll())
                .isEqualTo(5);
        assertThat(shelf.getAll()).map(Volume::place).containsExactly(3);
    }
}
