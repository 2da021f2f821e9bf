package dev.dynamogen.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A table with keys {@code pk} (S) and {@code sk} (N). Local index {@code byL} is sorted by {@code l} (S) and holds keys
 * only. Global index {@code byG} has keys {@code g} (S) and {@code h} (B) and includes {@code n}; global index
 * {@code byL2} has key {@code l} and holds everything.
 */
record TestTable(Wire wire, String name) implements AutoCloseable {
    private static final AtomicInteger NAMES = new AtomicInteger();
    private static final String DEFINITION = """
            {BillingMode: 'PAY_PER_REQUEST',
             AttributeDefinitions: [{AttributeName: 'pk', AttributeType: 'S'}, {AttributeName: 'sk', AttributeType: 'N'},
               {AttributeName: 'l', AttributeType: 'S'}, {AttributeName: 'g', AttributeType: 'S'},
               {AttributeName: 'h', AttributeType: 'B'}],
             KeySchema: [{AttributeName: 'pk', KeyType: 'HASH'}, {AttributeName: 'sk', KeyType: 'RANGE'}],
             LocalSecondaryIndexes: [{IndexName: 'byL', Projection: {ProjectionType: 'KEYS_ONLY'},
               KeySchema: [{AttributeName: 'pk', KeyType: 'HASH'}, {AttributeName: 'l', KeyType: 'RANGE'}]}],
             GlobalSecondaryIndexes: [
               {IndexName: 'byG', Projection: {ProjectionType: 'INCLUDE', NonKeyAttributes: ['n']},
                KeySchema: [{AttributeName: 'g', KeyType: 'HASH'}, {AttributeName: 'h', KeyType: 'RANGE'}]},
               {IndexName: 'byL2', Projection: {ProjectionType: 'ALL'},
                KeySchema: [{AttributeName: 'l', KeyType: 'HASH'}]}]}""";

    static String freshName() {
        return "table-" + NAMES.incrementAndGet();
    }

    static TestTable create(Wire wire, String name) {
        wire.ok("CreateTable", definition(name));
        awaitSettled(wire, name);
        return new TestTable(wire, name);
    }

    static ObjectNode definition(String name) {
        return Json.parse(DEFINITION).put("TableName", name);
    }

    /** dynalite changes a table's state a moment after it replies. */
    static void awaitSettled(Wire wire, String name) {
        for (int i = 0; i < 10_000; i++) {
            if (!wire.call("DescribeTable", Json.object("TableName", name))
                    .body()
                    .at("/Table/TableStatus")
                    .asText()
                    .endsWith("ING")) {
                return;
            }
        }
        throw new AssertionError(name + " is still changing");
    }

    /** Every page of a query or a scan. */
    List<ObjectNode> pages(String operation, ObjectNode request) {
        List<ObjectNode> pages = new ArrayList<>();
        ObjectNode next = request.deepCopy().put("TableName", name);
        while (true) {
            ObjectNode page = wire.ok(operation, next);
            pages.add(page);
            if (!page.has("LastEvaluatedKey")) {
                return pages;
            }
            next.set("ExclusiveStartKey", page.get("LastEvaluatedKey"));
        }
    }

    /** The items on every page of a query or a scan. */
    ArrayNode items(String operation, ObjectNode request) {
        ArrayNode items = Json.MAPPER.createArrayNode();
        pages(operation, request).forEach(page -> page.path("Items").forEach(items::add));
        return items;
    }

    void put(JsonNode item) {
        wire.ok("PutItem", Json.object("TableName", name, "Item", item));
    }

    @Override
    public void close() {
        wire.call("DeleteTable", Json.object("TableName", name));
        awaitSettled(wire, name);
    }
}
