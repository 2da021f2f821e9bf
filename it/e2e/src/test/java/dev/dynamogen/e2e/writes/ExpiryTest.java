package dev.dynamogen.e2e.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.table.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("not-dynalite")
class ExpiryTest {
    // The clock runs far ahead, so that no server's own sweep deletes an item that the handle sees as expired.
    private static final Instant NOW = Instant.parse("2200-01-01T00:00:00Z");
    private static final Instant PAST = NOW.minusSeconds(1);
    private static final Dynamo DB =
            Handles.builder().clock(Clock.fixed(NOW, ZoneOffset.UTC)).build();

    private final Table<Lease> leases = LeaseTable.on(DB);

    @BeforeAll
    static void createTable() {
        LeaseTable.on(DB).createTable();
    }

    @AfterAll
    static void close() {
        DB.close();
    }

    @Test
    void anExpiredItemIsHiddenUnlessAskedFor() {
        Lease expired = leases.store(new Lease("hidden", 1, PAST));
        Key<Lease> key = LeaseTable.keyOf(expired);

        assertThat(leases.find(key)).isEmpty();
        assertThat(leases.loadAll(List.of(key))).isEmpty();
        assertThat(leases.scan()).doesNotContain(expired);
        assertThat(leases.all().getAll()).doesNotContain(expired);
        var get = leases.actions().get(key);
        assertThat(DB.readTransaction(get).read().get(get)).isEmpty();
        assertThat(leases.includeExpired().find(key)).contains(expired);
        assertThat(leases.includeExpired().all().getAll()).contains(expired);
        assertThat(leases.removeReturning(key)).isEmpty();
    }

    @Test
    void whatDynamoDbWouldNeverDeleteStaysVisible() {
        List<Lease> visible = List.of(
                new Lease("forever", 1, null),
                new Lease("now", 1, NOW),
                new Lease("ancient", 1, NOW.minus(Duration.ofDays(6 * 365))));
        leases.storeAll(visible);

        assertThat(leases.loadAll(visible.stream().map(LeaseTable::keyOf).toList()))
                .containsExactlyInAnyOrderElementsOf(visible);
        visible.forEach(
                lease -> assertThatThrownBy(() -> leases.create(lease)).isInstanceOf(ConditionFailedException.class));
    }

    @Test
    void writesTreatAnExpiredItemAsAbsent() {
        Lease expired = leases.store(new Lease("absent", 7, PAST));
        Key<Lease> key = LeaseTable.keyOf(expired);

        assertThatThrownBy(() -> leases.replace(expired)).isInstanceOf(ConditionFailedException.class);
        assertThatThrownBy(() -> leases.update(key, LeaseTable.USES.add(1)))
                .isInstanceOf(ConditionFailedException.class);
        assertThatThrownBy(() -> leases.store(expired, LeaseTable.USES.eq(7)))
                .isInstanceOf(ConditionFailedException.class);
        assertThat(leases.includeExpired().update(key, LeaseTable.USES.add(1)).uses())
                .isEqualTo(8);
        assertThat(leases.create(expired)).isEqualTo(expired);
    }

    @Test
    void anUpsertStartsAfreshOverAnExpiredItem() {
        Key<Lease> key = LeaseTable.keyOf(leases.store(new Lease("counter", 99, PAST)));
        Instant end = NOW.plusSeconds(60);

        assertThat(leases.upsert(key, LeaseTable.USES.add(1), LeaseTable.EXPIRES.setIfAbsent(end)))
                .isEqualTo(new Lease("counter", 1, end));
        assertThatThrownBy(() -> leases.upsert(key, LeaseTable.USES.lt(1), LeaseTable.USES.add(1)))
                .isInstanceOf(ConditionFailedException.class);
        assertThat(leases.load(key).uses()).isEqualTo(1);
    }
}
