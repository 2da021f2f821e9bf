package dev.dynamogen.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.query.InvalidCursorException;
import dev.dynamogen.query.Query;
import dev.dynamogen.result.Page;
import dev.dynamogen.table.Table;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("own-engine")
class CursorsTest {
    private final EmbeddedDynamo engine = EmbeddedDynamo.start();
    private final Dynamo db =
            Handles.on(engine.clientBuilder(), engine.asyncClientBuilder()).build();
    private final Table<Tick> ticks = Samples.filled(TickTable.on(db), Samples.ticks("confidential", 30));
    private final Query<Tick> query =
            ticks.where(TickTable.SERIES.eq("confidential")).where(TickTable.AT.ge(5));

    @AfterEach
    void stop() {
        db.close();
        engine.close();
    }

    @Test
    void resumesWhereThePageEnded() {
        Page<Tick> first = query.page(20);
        String cursor = first.cursor().orElseThrow();
        Page<Tick> second = query.after(cursor).page(20);

        assertThat(second.items()).extracting(Tick::at).containsExactly(25, 26, 27, 28, 29);
        assertThat(second.cursor()).isEmpty();
        assertThat(query.after(cursor).getAll()).isEqualTo(second.items());
        assertThat(query.after(cursor).count()).isEqualTo(5);
        assertThat(query.after(cursor).async().page(2).join().items()).hasSize(2);
        assertThat(query.after(null).page(20).items()).isEqualTo(first.items());
    }

    @Test
    void isUrlSafeAndShowsNoKey() {
        String cursor = query.page(3).cursor().orElseThrow();

        assertThat(cursor)
                .matches("[A-Za-z0-9_-]+")
                .isNotEqualTo(query.page(3).cursor().orElseThrow());
        assertThat(new String(Base64.getUrlDecoder().decode(cursor), StandardCharsets.ISO_8859_1))
                .doesNotContain("confidential");
    }

    @Test
    void belongsToItsQueryParametersAndSecret() {
        String cursor = query.page(3).cursor().orElseThrow();
        Query<Tick> otherValue =
                ticks.where(TickTable.SERIES.eq("confidential")).where(TickTable.AT.ge(6));
        try (Dynamo otherSecret = Dynamo.builder()
                .client(engine.clientBuilder())
                .cursorSecret(new byte[32])
                .build()) {
            List<Query<Tick>> others = List.of(
                    otherValue,
                    ticks.where(TickTable.SERIES.eq("other")).where(TickTable.AT.ge(5)),
                    query.scan(),
                    query.limit(9),
                    query.orderBy(TickTable.AT.desc()),
                    TickTable.on(db, "other_ticks")
                            .where(TickTable.SERIES.eq("confidential"))
                            .where(TickTable.AT.ge(5)),
                    TickTable.on(otherSecret)
                            .where(TickTable.SERIES.eq("confidential"))
                            .where(TickTable.AT.ge(5)));
            var log = engine.recordRequests();

            others.forEach(other ->
                    assertThatThrownBy(() -> other.after(cursor).page(3)).isInstanceOf(InvalidCursorException.class));
            assertThat(otherValue.after(cursor).async().page(3))
                    .failsWithin(Duration.ofSeconds(30))
                    .withThrowableOfType(ExecutionException.class)
                    .withCauseInstanceOf(InvalidCursorException.class);
            assertThat(log.count()).isZero();
        }
    }

    @Test
    void doesNotDependOnTheOrderOfAChoice() {
        String cursor = ticks.where(TickTable.SERIES.in("confidential", "a"))
                .page(29)
                .cursor()
                .orElseThrow();

        assertThat(ticks.where(TickTable.SERIES.in("a", "confidential"))
                        .after(cursor)
                        .getAll())
                .extracting(Tick::at)
                .containsExactly(29);
    }

    @Test
    void anyDamageIsRefusedBeforeARequest() {
        String cursor = query.page(3).cursor().orElseThrow();
        var log = engine.recordRequests();
        Random random = new Random(9);
        List<String> damaged = new ArrayList<>(List.of("", " ", cursor + "=", cursor + "\n", cursor + cursor));
        for (int i = 0; i < 3_000; i++) {
            StringBuilder text = new StringBuilder(cursor);
            int at = random.nextInt(text.length());
            char other =
                    (char) (random.nextInt(4) == 0 ? random.nextInt(0x10000) : '-' + random.nextInt('z' - '-' + 1));
            switch (random.nextInt(4)) {
                case 0 -> text.setCharAt(at, other);
                case 1 -> text.insert(at, other);
                case 2 -> text.delete(at, at + 1 + random.nextInt(8));
                default -> text.setLength(at);
            }
            damaged.add(text.toString());
        }
        damaged.removeIf(cursor::equals);

        damaged.forEach(text -> assertThatThrownBy(() -> query.after(text).page(3))
                .as(text)
                .isExactlyInstanceOf(InvalidCursorException.class));
        assertThatThrownBy(() -> query.after("A".repeat(5_000_000)).page(3))
                .hasMessage("The cursor is longer than any that this query makes");
        assertThat(log.count()).isZero();
    }

    @Test
    void holdsTheLongestKeys() {
        Table<Ticket> tickets = Samples.filled(
                TicketTable.on(db),
                Stream.of("a", "b")
                        .map(id -> new Ticket(
                                "p".repeat(2_048), id.repeat(1_024), "o".repeat(2_048), "t", 1, "k", 1, false, null))
                        .toList());
        Query<Ticket> byOrg = tickets.where(TicketTable.ORG.eq("o".repeat(2_048)));

        assertThat(byOrg.after(byOrg.page(1).cursor().orElseThrow()).getAll()).hasSize(1);
    }

    @Test
    void needsASecret() {
        try (Dynamo plain = Dynamo.builder().client(engine.clientBuilder()).build()) {
            Page<Tick> page = TickTable.on(plain)
                    .where(TickTable.SERIES.eq("confidential"))
                    .page(3);

            assertThat(page.items()).hasSize(3);
            assertThatThrownBy(page::cursor)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("cursorSecret");
        }
    }
}
