package dev.dynamogen.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dynamogen.servers.TestServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Sends the same random requests to the engine and to another server, and allows no difference in any answer or in what
 * is stored. {@code -Ddifferential.seed} and {@code -Ddifferential.scale} give other and longer runs.
 */
@Tag("differential")
class DifferentialTest {
    private static final long SEED = Long.getLong("differential.seed", 1);
    private static final int SCALE = Integer.getInteger("differential.scale", 1);

    @Test
    void itemRequestsAgreeWithDynalite() {
        Map<String, Integer> outcomes =
                compare(TestServer.Kind.DYNALITE, 6_000, new RandomValues(SEED, false), RandomRequests::next);

        assertThat(outcomes.get("")).isGreaterThan(3_000);
        assertThat(outcomes.get("ConditionalCheckFailedException")).isGreaterThan(200);
        assertThat(outcomes.get("ValidationException")).isGreaterThan(200);
    }

    @Test
    void transactionsAgreeWithMoto() {
        Map<String, Integer> outcomes =
                compare(TestServer.Kind.MOTO, 1_200, new RandomValues(SEED, true), RandomRequests::transaction);

        assertThat(outcomes.get("")).isGreaterThan(500);
        assertThat(outcomes.get("TransactionCanceledException")).isGreaterThan(200);
    }

    /** Returns how often each error, or none, was the outcome, so that a run which tests little can be told. */
    private static Map<String, Integer> compare(
            TestServer.Kind peer, int count, RandomValues dice, Function<RandomRequests, RandomRequests.Request> next) {
        String name = TestTable.freshName();
        RandomRequests requests = new RandomRequests(dice, name);
        Map<String, Integer> outcomes = new HashMap<>();
        try (TestTable ours = TestTable.create(Wire.to(TestServer.Kind.EMBEDDED), name);
                TestTable theirs = TestTable.create(Wire.to(peer), name)) {
            for (int i = 1; i <= count * SCALE; i++) {
                RandomRequests.Request request = next.apply(requests);
                Outcome actual = Outcome.of(ours, request);
                Outcome expected = Outcome.of(theirs, request);
                assertThat(actual.agreesWith(expected))
                        .withFailMessage(
                                "Request %d of seed %d: %s%nengine: %s%n%s: %s",
                                i, SEED, request, actual, peer, expected)
                        .isTrue();
                outcomes.merge(actual.error(), 1, Integer::sum);
                if (i % 10 == 0) {
                    assertThat(stored(ours))
                            .as("items after request %d of seed %d", i, SEED)
                            .containsExactlyElementsOf(stored(theirs));
                }
            }
        }
        return outcomes;
    }

    private static List<JsonNode> stored(TestTable table) {
        return Json.sorted(table.items("Scan", Json.object())).valueStream().toList();
    }
}
