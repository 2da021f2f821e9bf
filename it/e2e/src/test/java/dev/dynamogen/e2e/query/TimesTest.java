package dev.dynamogen.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.query.Query;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.table.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Expiry, and ranges over times that are stored coarsely or out of order. */
@Tag("not-dynalite")
class TimesTest {
    private static final Instant NOON = Instant.parse("2040-06-01T12:00:00Z");
    private static final long NOW = NOON.getEpochSecond();

    private final Dynamo db = Handles.builder()
            .tablePrefix(Handles.freshPrefix())
            .clock(Clock.fixed(NOON, ZoneOffset.UTC))
            .build();

    private Table<Login> logins(long... expiries) {
        return Samples.filled(
                LoginTable.on(db),
                IntStream.range(0, expiries.length)
                        .mapToObj(n ->
                                new Login("kim", NOON.plusMillis(500L * n), "phone", NOON.plusSeconds(n), expiries[n]))
                        .toList());
    }

    @Test
    void expiredRowsAreHiddenUnlessAskedFor() {
        long longAgo = NOW - Duration.ofDays(6 * 365).toSeconds();
        Table<Login> logins = logins(0, NOW + 60, NOW - 60, longAgo);

        for (Query<Login> query : List.of(
                logins.where(LoginTable.USER.eq("kim")),
                logins.where(LoginTable.DEVICE.eq("phone")),
                logins.all().scan())) {
            assertThat(query.getAll()).extracting(Login::expires).containsExactlyInAnyOrder(0L, NOW + 60, longAgo);
            assertThat(query.count()).isEqualTo(3);
            assertThat(query.select(LoginTable.AT).getAll()).hasSize(3);
            assertThat(query.includeExpired().getAll()).hasSize(4);
        }
        assertThat(new WorkQueries(db).logins("kim")).hasSize(3);
        assertThat(new WorkQueries(db).logins("kim", QueryOptions.defaults().includeExpired()))
                .hasSize(4);
    }

    @Test
    void aKeyThatIsStoredOutOfOrderStillGivesTheRightRows() {
        Query<Login> kim = logins(0, 0, 0, 0).where(LoginTable.USER.eq("kim"));

        assertThat(kim.where(LoginTable.AT.gt(NOON))
                        .orderBy(LoginTable.AT.asc())
                        .getAll())
                .extracting(Login::at)
                .containsExactly(NOON.plusMillis(500), NOON.plusMillis(1_000), NOON.plusMillis(1_500));
        assertThat(kim.where(LoginTable.AT.between(NOON, NOON.plusMillis(500))).count())
                .isEqualTo(2);
        assertThatThrownBy(() -> kim.orderBy(LoginTable.AT.asc()).page(2)).hasMessageContaining("No index gives");
        assertThatThrownBy(() -> new WorkQueries(db)
                        .logins("kim", QueryOptions.defaults().descending()))
                .hasMessageContaining("not stored in the order of its values");
    }

    @Test
    void aWriteRefusesARangeThatDynamoDbWouldMisjudge() {
        Table<Login> logins = logins(0);

        assertThatThrownBy(() -> logins.remove(LoginTable.key("kim", NOON), LoginTable.AT.gt(NOON.minusMillis(1))))
                .hasMessageContaining("not stored in the order of its values");
    }

    @Test
    void aBoundFinerThanWhatIsStoredIsNotRounded() {
        Query<Login> kim = logins(0, 0, 0).where(LoginTable.USER.eq("kim"));

        assertThat(kim.where(LoginTable.SEEN.ge(NOON.plusMillis(1))).count()).isEqualTo(2);
        assertThat(kim.where(LoginTable.SEEN.lt(NOON.plusMillis(1))).count()).isEqualTo(1);
    }
}
