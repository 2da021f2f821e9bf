package dev.dynamogen.e2e.hotkeys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynamogen.Dynamo;
import dev.dynamogen.admin.Finding;
import dev.dynamogen.admin.SchemaMismatchException;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.hotkeys.Sample.State;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndexUpdate;

/** Every way to write keeps buckets, shards, nested members and {@code when} right. */
@Tag("own-engine")
class SpreadWritesTest {
    private static final Instant AT = Instant.parse("2024-02-29T23:30:00Z");
    private static final OffsetDateTime MARCH_IN_PARIS = OffsetDateTime.parse("2024-03-01T00:30+01:00");

    /** The CRC-32 of this id is the standard's check value, 3421780262. */
    private static final Sample SAMPLE = new Sample("d", AT, "123456789", AT, 8, State.OPEN, new Site("Oslo", 1));

    private final EmbeddedDynamo engine = EmbeddedDynamo.start()
            .createTables(List.of(SampleTable.DEFINITION, VisitTable.DEFINITION, DepotTable.DEFINITION));
    private final DynamoDbClient client = engine.clientBuilder().build();
    private final AtomicLong requests = new AtomicLong();
    private final Dynamo db = Handles.on(engine.clientBuilder(), engine.asyncClientBuilder())
            .tables(DepotTable.DEFINITION)
            .listener(call -> requests.addAndGet(call.requests()))
            .build();
    private final Table<Sample> samples = SampleTable.on(db);
    private final Table<Visit> visits = VisitTable.on(db);
    private final HotQueries queries = new HotQueries(db);

    @AfterEach
    void close() {
        db.close();
        client.close();
        engine.close();
    }

    private Map<String, AttributeValue> row(Table<?> table) {
        return client.scan(scan -> scan.tableName(table.name())).items().get(0);
    }

    @Test
    void aStoredItemHasItsBucketsAndShards() {
        samples.store(SAMPLE);

        assertThat(row(samples))
                .containsEntry("PK", fromS("d#2024-02-29#2"))
                .containsEntry("HourPK", fromS("hour#2024-02-29T23"))
                .containsEntry("CityPK", fromS("Oslo#" + 3421780262L % 12))
                .containsEntry("LevelSK", fromS("2024-02-29#123456789"))
                .containsEntry("AlarmPK", fromS("alarm#0"));
        assertThat(queries.selectOne("d", AT, SAMPLE.id()).toList()).containsExactly(SAMPLE);
    }

    @Test
    void updatesRebuildThem() {
        samples.store(SAMPLE);

        samples.update(
                SampleTable.keyOf(SAMPLE),
                SampleTable.SEEN.set(AT.plusSeconds(1800)),
                SampleTable.STATE.set(State.DONE));
        assertThat(row(samples))
                .containsEntry("HourPK", fromS("hour#2024-03-01T00"))
                .doesNotContainKey("AlarmPK");
        samples.update(SampleTable.keyOf(SAMPLE), SampleTable.SITE.floor().set(2));
        samples.update(SampleTable.keyOf(SAMPLE), SampleTable.SITE.city().set("Rome"), SampleTable.LEVEL.set(1));
        assertThat(row(samples).get("CityPK").s()).startsWith("Rome#");
        assertThatThrownBy(() -> samples.update(SampleTable.keyOf(SAMPLE), SampleTable.STATE.set(State.HELD)))
                .hasMessageContaining("it must set level");
        for (int level : List.of(9, 6, 7)) {
            queries.grade("d", AT, SAMPLE.id(), level, State.HELD, "c" + level);
            assertThat(row(samples).containsKey("AlarmPK")).isEqualTo(level >= 7);
            assertThat(samples.audit().findings()).isEmpty();
        }
        samples.modify(
                SampleTable.keyOf(SAMPLE),
                old -> new Sample("d", AT, old.id(), AT, 7, State.DONE, new Site("Bonn", 1)));
        assertThat(row(samples).get("CityPK").s()).startsWith("Bonn#");
        assertThat(samples.audit().findings()).isEmpty();
        samples.update(SampleTable.keyOf(SAMPLE), SampleTable.SITE.remove());
        assertThat(row(samples)).doesNotContainKeys("CityPK", "CitySK");
    }

    @Test
    void aBackfillMendsWhatAnAuditFinds() {
        samples.store(SAMPLE);
        Map<String, AttributeValue> right = row(samples);
        Map<String, AttributeValue> old = new HashMap<>(right);
        old.put("CityPK", fromS("Oslo#11"));
        old.put("HourPK", fromS("hour#2024-02-29"));
        old.keySet().removeAll(Set.of("AlarmPK", "AlarmSK"));
        client.putItem(put -> put.tableName(samples.name()).item(old));

        assertThat(samples.audit().findings()).extracting(Finding::kind).containsExactly(Finding.Kind.MISSING_KEYS);
        samples.backfill();
        assertThat(row(samples)).isEqualTo(right);

        old.put("PK", fromS("d#2024-02-28#2"));
        client.putItem(put -> put.tableName(samples.name()).item(old));
        assertThat(samples.audit().findings()).extracting(Finding::kind).containsExactly(Finding.Kind.UNREADABLE);
    }

    @Test
    void aPrimaryKeyWithPartsOfAttributesStaysAsItIs() {
        queries.book(new Site("Oslo", 1), MARCH_IN_PARIS, "v", AT);
        var key = VisitTable.key("Oslo", MARCH_IN_PARIS, "v");

        assertThat(row(visits))
                .containsEntry("PK", fromS("Oslo#2024-02"))
                .containsEntry("DayPK", fromS("20240229"))
                .containsKey("OwingPK");
        assertThat(VisitTable.keyOf(visits.load(key))).isEqualTo(key);
        visits.update(key, VisitTable.AT.set(MARCH_IN_PARIS.minusDays(3)), VisitTable.BOOKED.set(AT.plusSeconds(1800)));
        assertThatThrownBy(() -> visits.update(key, VisitTable.AT.set(MARCH_IN_PARIS.plusHours(1))))
                .hasMessageContaining("keeps {at:yyyy-MM}");
        visits.update(key, VisitTable.AT.setIfAbsent(MARCH_IN_PARIS));
        assertThatThrownBy(() -> visits.update(key, VisitTable.AT.setIfAbsent(MARCH_IN_PARIS.plusHours(1))))
                .hasMessageContaining("keeps {at:yyyy-MM}");
        assertThatThrownBy(() -> visits.update(key, VisitTable.SITE.set(new Site("Rome", 1))))
                .hasMessageContaining("keeps {site.c}");
        assertThat(visits.audit().findings()).isEmpty();
        assertThat(visits.where(VisitTable.BOOKED.between(AT, AT.plus(Duration.ofDays(2))))
                        .useIndex("ByDay")
                        .count())
                .isEqualTo(1);
        assertThat(visits.where(VisitTable.SITE
                                .city()
                                .eq("Oslo")
                                .and(VisitTable.AT.between(MARCH_IN_PARIS.minusDays(4), MARCH_IN_PARIS)))
                        .deleteAll())
                .isEqualTo(1);
    }

    @Test
    void whenTakesAnyCondition() {
        for (int bits = 0; bits < 16; bits++) {
            boolean owes = (bits & 1) > 0;
            boolean disputed = (bits & 2) > 0;
            int floor = (bits & 4) > 0 ? 13 : 1;
            String guest = (bits & 8) > 0 ? "g" : null;
            visits.store(new Visit(
                    new Site("Oslo", floor),
                    MARCH_IN_PARIS,
                    "v",
                    guest,
                    AT,
                    10,
                    owes ? 9 : 10,
                    disputed ? Set.of("disputed") : Set.of(),
                    null));
            assertThat(row(visits).containsKey("OwingPK"))
                    .isEqualTo(owes || disputed || (floor == 13 && guest != null));
        }
        assertThat(visits.where(VisitTable.GUEST.eq("g")).selectedIndex()).contains("ByGuest");
    }

    @Test
    void aBucketIsReadOnlyWhenItsRowsAreWanted() {
        samples.storeAll(IntStream.range(0, 200)
                .mapToObj(day -> AT.plus(Duration.ofDays(day)))
                .map(at -> new Sample("d", at, "s", at, 1, null, null))
                .toList());
        Instant last = AT.plus(Duration.ofDays(199));
        requests.set(0);

        assertThat(samples.where(SampleTable.DEVICE.eq("d").and(SampleTable.AT.between(AT, last)))
                        .orderBy(SampleTable.AT.desc())
                        .limit(2)
                        .getAll())
                .extracting(Sample::at)
                .containsExactly(last, last.minus(Duration.ofDays(1)));
        assertThat(requests.getAndSet(0)).as("four shards of two days").isEqualTo(8);
        assertThat(queries.seenBetween(AT, AT.plus(Duration.ofDays(30))).items())
                .hasSize(1);
        assertThat(requests).hasValue(1);
    }

    @Test
    void anIndexOnTheTypeAttributeWaitsForABackfill() {
        Table<Depot> depot = DepotTable.on(db);
        client.updateTable(update -> update.tableName(depot.name())
                .globalSecondaryIndexUpdates(GlobalSecondaryIndexUpdate.builder()
                        .delete(index -> index.indexName("ByKind"))
                        .build()));
        client.putItem(
                put -> put.tableName(depot.name()).item(Map.of("PK", fromS("2024-02"), "SK", fromS("2024-02-29"))));

        assertThatThrownBy(db.schema()::migrate)
                .isInstanceOf(SchemaMismatchException.class)
                .hasMessageContaining("withBackfill()");
        db.schema().withBackfill().migrate();
        assertThat(DeliveryTable.on(db).all().useIndex("ByKind").getAll())
                .containsExactly(new Depot.Delivery(LocalDate.of(2024, 2, 29)));
    }
}
