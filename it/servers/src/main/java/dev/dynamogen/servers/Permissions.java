package dev.dynamogen.servers;

import dev.dynamogen.embedded.RequestLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.protocols.jsoncore.JsonNode;

/** IAM permissions as text, such as {@code dynamodb:Query on orders/index/ByStatus}, from a policy and from requests. */
public final class Permissions {
    private static final Pattern PARTIQL = Pattern.compile(
            "(?s)(EXISTS|SELECT|INSERT|UPDATE|DELETE)(?:\\b.*?\\b(?:FROM|INTO))?? \"([^\"]+)\"(?:\\.\"([^\"]+)\")?.*");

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

    /** What AWS would ask of whoever sent these requests. */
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
            case "ExecuteStatement" -> statement(body);
            case "BatchExecuteStatement" -> list(body, "Statements").forEach(this::statement);
            case "ExecuteTransaction" -> list(body, "TransactStatements").forEach(this::statement);
            default ->
                add(
                        operation,
                        text(body, "TableName"),
                        body.field("IndexName").map(JsonNode::text).orElse(null));
        }
    }

    private void statement(JsonNode holder) {
        String text = text(holder, "Statement");
        Matcher parts = PARTIQL.matcher(text.replaceFirst("(?s)SELECT .*? FROM", "SELECT * FROM"));
        if (!parts.matches()) {
            throw new IllegalArgumentException("Cannot tell the table of " + text);
        }
        String verb = parts.group(1).equals("EXISTS") ? "SELECT" : parts.group(1);
        add("PartiQL" + verb.charAt(0) + verb.substring(1).toLowerCase(Locale.ROOT), parts.group(2), parts.group(3));
        if (parts.group(1).equals("EXISTS")) {
            add("ConditionCheckItem", parts.group(2), null);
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
