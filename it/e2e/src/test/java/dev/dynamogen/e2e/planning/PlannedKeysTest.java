package dev.dynamogen.e2e.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.query.Query;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.result.Page;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Plans whose partitions and checks come from the values are kept too, and give each call its own rows. */
@Tag("own-engine")
class PlannedKeysTest {
    private static final Instant START = Instant.parse("2024-02-26T00:00:00Z");
    private static final List<Ping> PINGS = IntStream.range(0, 40)
            .mapToObj(i -> new Ping("s", START.plus(Duration.ofHours(6L * i)), i, probe(i % 4), i % 7))
            .toList();

    private final EmbeddedDynamo engine = EmbeddedDynamo.start().createTables(List.of(PingTable.DEFINITION));
    private final Dynamo db =
            Handles.on(engine.clientBuilder(), engine.asyncClientBuilder()).build();
    private final PingsQueries queries = new PingsQueries(db);

    @BeforeEach
    void store() {
        PingTable.on(db).storeAll(PINGS);
    }

    @AfterEach
    void close() {
        db.close();
        engine.close();
    }

    private static UUID probe(int number) {
        return new UUID(0xabc, number);
    }

    private static List<Ping> pings(Predicate<Ping> test) {
        return PINGS.stream().filter(test).toList();
    }

    private static long timesPlanned(String constant) throws ReflectiveOperationException {
        return Plans.timesPlanned(PingsQueries.class, constant);
    }

    /** Stores the item as another program would, with this text in one attribute. */
    private void storeWith(Ping ping, String attribute, String text) {
        Map<String, AttributeValue> row = new HashMap<>(PingTable.TYPE.codec().encode(ping));
        row.put(attribute, AttributeValue.fromS(text));
        try (DynamoDbClient client = engine.clientBuilder().build()) {
            client.putItem(put -> put.tableName("planning-pings").item(row));
        }
    }

    @Test
    void aRangeOfBucketsIsPlannedOnceForEachNumberOfThem() throws Exception {
        for (int day = 0; day < 8; day++) {
            Instant from = START.plus(Duration.ofDays(day).plusHours(5));
            Instant to = from.plus(Duration.ofDays(1 + day % 2));

            assertThat(queries.during("s", from, to).toList())
                    .isNotEmpty()
                    .isEqualTo(pings(
                            ping -> !ping.at().isBefore(from) && !ping.at().isAfter(to)));
        }

        assertThat(timesPlanned("DURING")).isEqualTo(2);
        assertThatThrownBy(() -> queries.during("s", START, START.plus(Duration.ofDays(1_000))))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("more than 1,000 partitions");
    }

    @Test
    void anOrderAfterAPartWithSeveralSpellingsIsPlannedOnce() throws Exception {
        for (int number = 0; number < 4; number++) {
            UUID probe = probe(number);
            List<Ping> wanted = pings(ping -> ping.probe().equals(probe)).stream()
                    .sorted(Comparator.comparing(Ping::number).reversed())
                    .toList();

            assertThat(queries.byProbe("s", probe).toList()).isEqualTo(wanted);
            assertThat(queries.selectByProbe("s", probe).toList()).isEqualTo(wanted);
        }
        String capitals = probe(1).toString().toUpperCase(Locale.ROOT);
        storeWith(PINGS.get(1), "ProbeSK", capitals + "#001");

        assertThatThrownBy(queries.byProbe("s", probe(1))::toList)
                .isInstanceOf(MappingException.class)
                .hasMessageContaining(probe(1).toString());
        assertThat(List.of(timesPlanned("BY_PROBE"), timesPlanned("SELECT_BY_PROBE")))
                .containsOnly(1L);
    }

    @Test
    void valuesThatShareAShardReadItOnce() {
        Random random = new Random(5);
        for (int call = 0; call < 30; call++) {
            List<Integer> numbers = random.ints(3, 0, 9).boxed().toList();

            assertThat(queries.numbered("s", numbers.get(0), numbers.get(1), numbers.get(2))
                            .toList())
                    .isEqualTo(pings(ping -> numbers.contains(ping.number())));
        }
    }

    @Test
    void aChoiceIsNotPlannedAgainForEachOrderOfItsValues() throws Exception {
        Random random = new Random(5);
        for (int call = 0; call < 60; call++) {
            List<Integer> given = random.ints(4, 0, 7).boxed().toList();

            assertThat(queries.ofStrengths("s", given.get(0), given.get(1), given.get(2), given.get(3)))
                    .isEqualTo(pings(ping -> given.contains(ping.strength())).size());
        }

        // One for each number of distinct values, and one for values that come in order.
        assertThat(timesPlanned("OF_STRENGTHS")).isLessThanOrEqualTo(5);
    }

    @Test
    void aSparseIndexIsPlannedOnceForTheValuesThatItHolds() throws Exception {
        QueryOptions strong = QueryOptions.defaults().index("Strong");
        for (int least : List.of(6, 3, 5, 4)) {
            assertThat(queries.atLeast("s", least, strong).toList()).isEqualTo(pings(ping -> ping.strength() >= least));
        }

        assertThat(timesPlanned("AT_LEAST")).isOne();
        assertThatThrownBy(() -> queries.atLeast("s", 2, strong))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("holds only rows with strength >= 3");
    }

    @Test
    void aCountFromACursorIsOfTheItemsThatThePagesHaveLeft() {
        // The text of a whole second sorts after that of its fractions.
        for (int i = 0; i < 12; i++) {
            Instant at = START.plusSeconds(i / 4).plusMillis(i % 4 * 250L);
            storeWith(new Ping("t", at, i, probe(0), 0), "at", at.toString());
        }
        Query<Ping> query = PingTable.on(db).where(PingTable.SITE.eq("t")).useIndex("ByShard");

        String cursor = null;
        for (int left = 11; left > 0; left--) {
            Page<Ping> page = query.after(cursor).page(1);
            cursor = page.cursor().orElseThrow();

            assertThat(query.after(cursor).count()).isEqualTo(left);
        }
    }
}
