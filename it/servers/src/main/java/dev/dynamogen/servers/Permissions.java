package dev.dynamogen.servers;

import dev.dynamogen.embedded.RequestLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.protocols.jsoncore.JsonNode;

/** IAM permissions as text, such as {@code dynamodb:Query on orders/index/ByStatus}, from a policy and from requests. */
public final class Permissions {
    private final Set<String> found = new TreeSet<>();

    private Permissions() {}

    /** What a policy with no wildcard in its actions or table names allows. */
    public static Set<String> grantedBy(Path policy) throws IOException {
        Permissions granted = new Permissions();
        for (JsonNode statement : list(JsonNode.parser().parse(Files.readString(policy)), "Statement")) {
            for (JsonNode action : list(statement, "Action")) {
                list(statement, "Resource")
                        .forEach(arn -> granted.found.add(
                                action.text() + " on " + arn.text().split(":table/", 2)[1]));
            }
        }
        return granted.found;
    }

    /** What AWS would ask of whoever sent these requests, none of which may be PartiQL. */
    public static Set<String> neededBy(RequestLog log) {
        Permissions needed = new Permissions();
        log.requests()
                .forEach(request ->
                        needed.request(request.operation(), JsonNode.parser().parse(request.body())));
        return needed.found;
    }

    private void request(String operation, JsonNode body) {
        switch (operation) {
            case "BatchGetItem", "BatchWriteItem" ->
                body.field("RequestItems")
                        .orElseThrow()
                        .asObject()
                        .keySet()
                        .forEach(table -> add(operation, table, null));
            case "TransactWriteItems", "TransactGetItems" ->
                list(body, "TransactItems")
                        .forEach(action -> action.asObject().forEach((kind, member) -> request(kind + "Item", member)));
            default ->
                add(
                        operation,
                        text(body, "TableName"),
                        body.field("IndexName").map(JsonNode::text).orElse(null));
        }
    }

    private void add(String action, String table, @Nullable String index) {
        found.add("dynamodb:" + action + " on " + table + (index == null ? "" : "/index/" + index));
    }

    private static List<JsonNode> list(JsonNode object, String field) {
        return object.field(field).orElseThrow().asArray();
    }

    private static String text(JsonNode object, String field) {
        return object.field(field).orElseThrow().text();
    }
}
