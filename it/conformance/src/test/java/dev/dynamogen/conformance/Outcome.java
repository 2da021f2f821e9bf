package dev.dynamogen.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/**
 * What a request came to, without what DynamoDB leaves open: the order of sets, scans, batches and equal index keys.
 *
 * @param error the error's name, or the empty string
 * @param message the error's text, which is not compared
 * @param result the rest of the answer; for a query or a scan, of all its pages
 */
record Outcome(String error, String message, JsonNode result) {
    static Outcome of(TestTable table, RandomRequests.Request request) {
        Wire.Reply reply = table.wire().call(request.operation(), request.body());
        ObjectNode body = reply.body();
        if (!reply.error().isEmpty()) {
            body.path("CancellationReasons").forEach(reason -> ((ObjectNode) reason).remove("Message"));
            return new Outcome(
                    reply.error(),
                    reply.message(),
                    Json.canonical(body.deepCopy().retain("CancellationReasons")));
        }
        if (request.operation().matches("Query|Scan")) {
            return new Outcome("", "", Json.canonical(walk(table, request)));
        } else if (request.operation().equals("BatchGetItem")) {
            body.set("Responses", Json.sorted(body.path("Responses").path(table.name())));
        } else if (request.operation().startsWith("Transact")) {
            body.retain("Responses");
        }
        if (body.path("Attributes").isEmpty()) {
            body.remove("Attributes");
        }
        return new Outcome("", "", Json.canonical(body));
    }

    private static JsonNode walk(TestTable table, RandomRequests.Request request) {
        List<ObjectNode> pages = table.pages(request.operation(), request.body());
        String index = request.body().path("IndexName").asText();
        boolean query = request.operation().equals("Query");
        if (query && index.isEmpty()) {
            return Json.MAPPER.valueToTree(pages);
        }
        List<JsonNode> items =
                pages.stream().flatMap(page -> page.path("Items").valueStream()).toList();
        return Json.object(
                "Items", Json.sorted(Json.MAPPER.valueToTree(items)),
                "Order",
                        query && !index.equals("byL2")
                                ? items.stream()
                                        .map(item -> item.get(index.equals("byL") ? "l" : "h"))
                                        .toList()
                                : List.of(),
                "Count",
                        pages.stream()
                                .mapToInt(page -> page.path("Count").asInt())
                                .sum(),
                "ScannedCounts",
                        pages.stream().map(page -> page.get("ScannedCount")).toList());
    }

    boolean agreesWith(Outcome other) {
        return error.equals(other.error) && result.equals(other.result);
    }
}
