package dev.dynamogen.conformance;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded requests for a {@link TestTable}. */
record RandomRequests(RandomValues dice, String table) {
    /** A request and its operation. */
    record Request(String operation, ObjectNode body) {}

    /** Any request for items but a transaction. */
    Request next() {
        return switch (dice.random.nextInt(16)) {
            case 0, 1, 2 ->
                single(
                        "PutItem",
                        write("Put").put("ReturnValues", dice.mistake(30) ? "ALL_NEW" : dice.pick("NONE", "ALL_OLD")));
            case 3, 4, 5, 6, 7 ->
                single(
                        "UpdateItem",
                        write("Update")
                                .put(
                                        "ReturnValues",
                                        dice.pick("NONE", "ALL_OLD", "ALL_NEW", "UPDATED_OLD", "UPDATED_NEW")));
            case 8 -> single("DeleteItem", write("Delete").put("ReturnValues", dice.pick("NONE", "ALL_OLD")));
            case 9 ->
                new Request(
                        "GetItem",
                        projected(Json.object(
                                "TableName",
                                table,
                                "Key",
                                dice.key(),
                                "ConsistentRead",
                                dice.oneIn(2),
                                "ReturnConsumedCapacity",
                                "TOTAL")));
            case 10, 11, 12 -> new Request("Query", read(true));
            case 13, 14 -> new Request("Scan", read(false));
            default ->
                dice.oneIn(2)
                        ? new Request(
                                "BatchGetItem",
                                Json.object(
                                        "RequestItems",
                                        Json.object(table, projected(Json.object("Keys", some(dice::key))))))
                        : new Request(
                                "BatchWriteItem", Json.object("RequestItems", Json.object(table, some(this::batched))));
        };
    }

    Request transaction() {
        if (dice.oneIn(4)) {
            // No item twice: MOTO_LIMITS.
            return new Request(
                    "TransactGetItems",
                    Json.object(
                            "TransactItems",
                            some(dice::key).stream()
                                    .distinct()
                                    .map(key -> Json.object("Get", Json.object("TableName", table, "Key", key)))
                                    .toList()));
        }
        return new Request("TransactWriteItems", Json.object("TransactItems", some(() -> {
            String kind = dice.pick("Put", "Update", "Update", "Delete", "ConditionCheck");
            return Json.object(
                    kind, write(kind).put("ReturnValuesOnConditionCheckFailure", dice.pick("NONE", "ALL_OLD")));
        })));
    }

    private Request single(String operation, ObjectNode body) {
        return new Request(
                operation, dice.mistake(200) ? body.put("TableName", dice.pick("missing", "no", "bad name")) : body);
    }

    private ObjectNode batched() {
        return dice.oneIn(4)
                ? Json.object("DeleteRequest", Json.object("Key", dice.key()))
                : Json.object("PutRequest", Json.object("Item", dice.item()));
    }

    private ObjectNode write(String kind) {
        RandomExpressions expressions = new RandomExpressions(dice);
        ObjectNode request = kind.equals("Put")
                ? Json.object("TableName", table, "Item", dice.item())
                : Json.object("TableName", table, "Key", dice.key());
        if (kind.equals("Update")) {
            request.put("UpdateExpression", expressions.update());
        }
        if (kind.equals("ConditionCheck") || dice.oneIn(3)) {
            request.put("ConditionExpression", expressions.condition(2));
        }
        return expressions.finish(request);
    }

    private ObjectNode projected(ObjectNode request) {
        RandomExpressions expressions = new RandomExpressions(dice);
        return expressions.finish(
                dice.oneIn(2) ? request : request.put("ProjectionExpression", expressions.projection()));
    }

    private ObjectNode read(boolean query) {
        RandomExpressions expressions = new RandomExpressions(dice);
        ObjectNode request = Json.object("TableName", table);
        String index = dice.pick("", "", "", "byL", "byG", "byL2");
        if (!index.isEmpty()) {
            request.put("IndexName", dice.mistake(50) ? "missing" : index);
        }
        if (query) {
            request.put("KeyConditionExpression", keyCondition(expressions, index))
                    .put("ScanIndexForward", dice.oneIn(2));
        }
        // Only what the index projects: DYNALITE_QUERY_OPTIONS.
        if (index.equals("byL") || index.equals("byG")) {
            expressions.limitTo(index.equals("byL") ? List.of("sk") : List.of("n", "n", "sk", "pk"));
        }
        if (dice.oneIn(2)) {
            request.put("FilterExpression", expressions.condition(2));
        }
        if (dice.oneIn(4)) {
            request.put("ProjectionExpression", expressions.projection());
        } else if (dice.oneIn(4)) {
            request.put("Select", dice.pick("COUNT", "ALL_ATTRIBUTES"));
        }
        if (dice.oneIn(2)) {
            request.put("Limit", dice.mistake(30) ? 0 : 1 + dice.random.nextInt(4));
        }
        return expressions.finish(query && dice.oneIn(8) ? request.put("ConsistentRead", true) : request);
    }

    private String keyCondition(RandomExpressions expressions, String index) {
        String partition = switch (index) {
            case "byG" -> "g = " + expressions.value("S");
            case "byL2" -> "l = " + expressions.value("S");
            default ->
                (dice.mistake(30) ? dice.pick("pk > ", "s = ", "pk <> ", "NOT pk = ") : "pk = ")
                        + expressions.given(dice.partition());
        };
        if (dice.oneIn(3) || (index.equals("byL2") && !dice.mistake(10))) {
            return partition;
        }
        String sort = index.equals("byG") ? "h" : index.equals("byL") ? "l" : "sk";
        String type = index.equals("byG") ? "B" : index.equals("byL") ? "S" : "N";
        return partition
                + (dice.mistake(40) ? " OR " : " AND ")
                + switch (dice.random.nextInt(type.equals("N") ? 4 : 5)) {
                    case 0 -> sort + " BETWEEN " + expressions.bounds(type);
                    case 1 -> expressions.value(type) + dice.pick(" < ", " >= ") + sort;
                    case 4 -> "begins_with(" + sort + ", " + expressions.value(type) + ")";
                    default -> sort + dice.pick(" = ", " < ", " <= ", " > ", " >= ") + expressions.value(type);
                };
    }

    private List<ObjectNode> some(Supplier<ObjectNode> member) {
        return Stream.generate(member).limit(1 + dice.random.nextInt(3)).toList();
    }
}
