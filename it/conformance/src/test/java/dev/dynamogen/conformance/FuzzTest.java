package dev.dynamogen.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dynamogen.embedded.EmbeddedDynamo;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Damages good requests of every kind. The engine must answer each with a success or a client's error, and a refusal must
 * change nothing. {@code -Dfuzz.seed} and {@code -Dfuzz.rounds} give other and longer runs.
 */
@Tag("no-server")
class FuzzTest {
    private static final long SEED = Long.getLong("fuzz.seed", 1);
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 6_000);
    private static final String TABLE = "fuzzed";
    private static final List<JsonNode> ODDITIES =
            Json.parse("""
            {all: [null, true, 0, -1, 1.5, 1e400, 2147483648, 99999999999999999999999, '', ' ', 'NONE', 'ALL_OLD', 'INDEXES', 'Item',
             'pk', 'sk', 'byG', 'arn:', '#', ':', '(', '\\u0000', '\\ud800', '1E2147483647', '0E-2147483647', 'a[99999999999]',
             [], [null], [[]], [{}], [''], {}, {'': {}}, {S: ''}, {B: ''}, {N: '1'}, {S: null}, {M: {}}, {Key: {}}, {Value: 1}]}""").get("all").valueStream().toList();

    private final RandomValues dice = new RandomValues(SEED, false);
    private final EmbeddedDynamo engine = EmbeddedDynamo.start();
    private final Wire wire = new Wire(engine.listen(0));

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void damagedRequestsGetAnAnswerAndRefusedOnesChangeNothing() {
        List<RandomRequests.Request> corpus = ScenariosTest.scenarios()
                .flatMap(scenario -> scenario.steps().stream())
                .map(line -> Scenario.expand(
                        KnownDifference.without(line), TABLE, "arn:aws:dynamodb:us-east-1:000000000000:table/" + TABLE))
                .filter(step -> step.length() < 5_000)
                .map(Step::parse)
                .map(step -> new RandomRequests.Request(step.operation(), step.requestOn(TABLE)))
                .toList();
        RandomRequests random = new RandomRequests(dice, TABLE);
        int refused = 0;
        JsonNode state = state();
        for (int i = 0; i < ROUNDS; i++) {
            if (i % 100 == 0) {
                wire.call("CreateTable", TestTable.definition(TABLE));
                state = state();
            }
            RandomRequests.Request good =
                    dice.oneIn(2) ? dice.pick(corpus) : dice.oneIn(4) ? random.transaction() : random.next();
            byte[] body = damaged(good.body().deepCopy());
            Wire.Reply reply = wire.call(good.operation(), body);
            String shown = "seed " + SEED + ", round " + i + ": " + good.operation() + " "
                    + new String(body, StandardCharsets.UTF_8);
            assertThat(reply.status()).as("%s gave %s", shown, reply).isIn(200, 400);
            if (!good.operation().matches("Query|Scan|.*Get.*|Describe.*|List.*")) {
                JsonNode before = state;
                state = state();
                assertThat(reply.status() == 200 || state.equals(before))
                        .as("%s changed something", shown)
                        .isTrue();
            }
            refused += reply.status() == 200 ? 0 : 1;
        }
        assertThat(refused).isBetween(ROUNDS / 2, ROUNDS * 95 / 100);
    }

    private JsonNode state() {
        ObjectNode table = Json.object("TableName", TABLE);
        return Json.object(
                "table",
                wire.call("DescribeTable", table).body(),
                "items",
                wire.call("Scan", table).body());
    }

    private byte[] damaged(ObjectNode request) {
        if (dice.oneIn(6)) {
            byte[] bytes = request.toString().getBytes(StandardCharsets.UTF_8);
            bytes[dice.random.nextInt(bytes.length)] = (byte) dice.random.nextInt(256);
            return dice.oneIn(3) ? Arrays.copyOf(bytes, dice.random.nextInt(bytes.length)) : bytes;
        }
        List<JsonNode> nodes = descendants(request).toList();
        JsonNode parent =
                dice.pick(nodes.stream().filter(node -> !node.isEmpty()).toList());
        if (parent instanceof ArrayNode array) {
            array.insert(dice.random.nextInt(array.size()), replacement(array.get(0), nodes));
        } else {
            String name =
                    dice.pick(parent.propertyStream().map(Map.Entry::getKey).toList());
            JsonNode old = ((ObjectNode) parent).remove(name);
            ((ObjectNode) parent)
                    .set(
                            dice.oneIn(8)
                                    ? dice.pick("", "Item", "Key", "Keys", "Value", "Expected", "IndexName", "Limit")
                                    : name,
                            replacement(old, nodes));
        }
        return request.toString().getBytes(StandardCharsets.UTF_8);
    }

    private JsonNode replacement(JsonNode old, List<JsonNode> nodes) {
        if (old.isTextual() && !old.asText().isEmpty() && dice.oneIn(2)) {
            int at = dice.random.nextInt(old.asText().length());
            return Json.MAPPER.valueToTree(old.asText().substring(0, at)
                    + dice.pick("", "(", ")", ",", ".", "[0]", "'", " NOT ", "size(", "9")
                    + old.asText().substring(at + 1));
        }
        return dice.oneIn(8) ? old : dice.pick(dice.oneIn(3) ? nodes : ODDITIES).deepCopy();
    }

    private static Stream<JsonNode> descendants(JsonNode node) {
        return Stream.concat(Stream.of(node), node.valueStream().flatMap(FuzzTest::descendants));
    }
}
