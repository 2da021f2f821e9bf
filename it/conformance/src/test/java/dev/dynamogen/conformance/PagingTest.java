package dev.dynamogen.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dynamogen.servers.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads whose order DynamoDB leaves open, so that only their sum can be checked. */
class PagingTest {
    private final TestTable table = TestTable.create(Wire.to(TestServer.shared().kind()), TestTable.freshName());

    @AfterEach
    void deleteTable() {
        table.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "{IndexName: 'byL'}", "{IndexName: 'byL2'}"})
    void segmentsShareOutEveryItemOnce(String source) {
        List<String> keys = IntStream.range(0, 60).mapToObj(i -> "p" + i).toList();
        keys.forEach(key -> table.put(Json.parse("{pk: {S: '" + key + "'}, sk: {N: '1'}, l: {S: 'l" + key + "'}}")));

        List<List<String>> segments = IntStream.range(0, 3)
                .mapToObj(i -> partitions(
                        "Scan",
                        Json.parse(source)
                                .put("Segment", i)
                                .put("TotalSegments", 3)
                                .put("Limit", 7)))
                .toList();

        assertThat(segments.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(keys);
        assertThat(segments).allSatisfy(segment -> assertThat(segment).isNotEmpty());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void pagesOfEqualIndexKeysLoseNothing(boolean forward) {
        List<String> keys = IntStream.range(0, 10).mapToObj(i -> "p" + i).toList();
        keys.forEach(
                key -> table.put(Json.parse("{pk: {S: '" + key + "'}, sk: {N: '1'}, g: {S: 'x'}, h: {B: 'AA=='}}")));

        ObjectNode query = Json.parse(
                "{IndexName: 'byG', KeyConditionExpression: 'g = :g', ExpressionAttributeValues: {':g': {S: 'x'}}, Limit: 3}");

        assertThat(partitions("Query", query.put("ScanIndexForward", forward)))
                .containsExactlyInAnyOrderElementsOf(keys);
    }

    @Test
    void aLargeBatchIsFinishedFromItsUnprocessedKeys() {
        List<ObjectNode> keys = IntStream.range(0, 60)
                .mapToObj(i -> Json.parse("{pk: {S: 'p" + i + "'}, sk: {N: '1'}}"))
                .toList();
        keys.forEach(key -> table.put(key.deepCopy().set("a", Json.object("S", "x".repeat(300_000)))));

        List<Integer> sizes = new ArrayList<>();
        JsonNode wanted = Json.object(table.name(), Json.object("Keys", keys));
        while (!wanted.isEmpty()) {
            ObjectNode reply = table.wire().ok("BatchGetItem", Json.object("RequestItems", wanted));
            sizes.add(reply.path("Responses").path(table.name()).size());
            wanted = reply.path("UnprocessedKeys");
        }

        assertThat(sizes).hasSizeGreaterThan(1).allMatch(size -> size * 300_000 <= 16 << 20);
        assertThat(sizes.stream().mapToInt(size -> size).sum()).isEqualTo(60);
    }

    private List<String> partitions(String operation, ObjectNode request) {
        return table.items(operation, request)
                .valueStream()
                .map(item -> item.at("/pk/S").asText())
                .toList();
    }
}
