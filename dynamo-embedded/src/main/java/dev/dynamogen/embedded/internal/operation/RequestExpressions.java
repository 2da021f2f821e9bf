package dev.dynamogen.embedded.internal.operation;

import dev.dynamogen.embedded.internal.language.RequestParser;
import dev.dynamogen.embedded.internal.protocol.RequestFields;
import dev.dynamogen.embedded.internal.protocol.ServiceError;
import dev.dynamogen.embedded.internal.protocol.ValueRules;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.value.ItemSize;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The expressions of one request or one of its members, or the older parameters that stand for them. */
final class RequestExpressions {
    private static final String NAMES = "ExpressionAttributeNames";
    private static final String VALUES = "ExpressionAttributeValues";
    private static final String ONLY_WITH_EXPRESSIONS = " can only be specified when using expressions";
    private static final List<String> OLDER_CONDITIONS = List.of("Expected", "QueryFilter", "ScanFilter");
    private static final int NAME_AND_VALUE_BYTES = 2 << 20;

    private final RequestFields request;
    private final boolean hasValues;
    private final String usersOfValues;
    private final RequestParser parser;
    private final List<String> expressions = new ArrayList<>();
    private final List<String> older = new ArrayList<>();

    /** Starts on a request, given the words for those of its expressions that can use values, with their verb. */
    RequestExpressions(RequestFields request, String usersOfValues) {
        this(request, request.has(VALUES), usersOfValues);
    }

    /** The paths of a request whose only expression is its projection, and which so has no values. */
    static List<Path> projectionOf(RequestFields request) {
        RequestExpressions expressions = new RequestExpressions(request, false, "");
        List<Path> paths = expressions.projection();
        expressions.finish();
        return paths;
    }

    private RequestExpressions(RequestFields request, boolean hasValues, String usersOfValues) {
        this.usersOfValues = usersOfValues;
        this.request = request;
        this.hasValues = hasValues;
        Map<String, String> names = request.has(NAMES) ? names(request.object(NAMES)) : null;
        Map<String, AttributeValue> values = hasValues ? request.item(VALUES) : null;
        long bytes = values == null ? 0 : ItemSize.of(values);
        for (Map.Entry<String, String> name : (names == null ? Map.<String, String>of() : names).entrySet()) {
            bytes += ItemSize.ofText(name.getKey()) + ItemSize.ofText(name.getValue());
        }
        if (bytes > NAME_AND_VALUE_BYTES) {
            throw ServiceError.invalid(NAMES + " and " + VALUES + " together exceed the maximum allowed size of 2 MB");
        }
        this.parser = new RequestParser(names, values);
    }

    private static Map<String, String> names(RequestFields given) {
        Map<String, String> names = new LinkedHashMap<>();
        for (String alias : given.names()) {
            String name = given.text(alias);
            if (!name.isEmpty()) {
                // The parser has its own words for an empty one.
                ValueRules.checkName(name);
            }
            names.put(alias, name);
        }
        return names;
    }

    /** The condition in one of the two fields; with neither, one that always holds. */
    Condition<AttributeValue> condition(String field, String olderField) {
        Condition<AttributeValue> fallback =
                uses(olderField, older) ? LegacyParameters.condition(request, olderField) : Condition.always();
        return uses(field, expressions) ? parser.condition(field, request.text(field)) : fallback;
    }

    List<UpdateAction<AttributeValue>> update() {
        List<UpdateAction<AttributeValue>> fallback = uses("AttributeUpdates", older)
                ? LegacyParameters.update(request.object("AttributeUpdates"))
                : List.of();
        return uses("UpdateExpression", expressions) ? parser.update(request.text("UpdateExpression")) : fallback;
    }

    /** The paths to return; none stands for all. */
    List<Path> projection() {
        List<Path> fallback = uses("AttributesToGet", older) ? LegacyParameters.projection(request) : List.of();
        return uses("ProjectionExpression", expressions)
                ? parser.projection(request.text("ProjectionExpression"))
                : fallback;
    }

    /** Checks what only the whole request shows, such as a name that no expression used. */
    void finish() {
        if (uses("ConditionalOperator", older)
                && expressions.isEmpty()
                && OLDER_CONDITIONS.stream().noneMatch(older::contains)) {
            throw ServiceError.invalid("ConditionalOperator cannot be used without a condition or a filter");
        }
        // KeyConditions goes with either style, though not with the expression that replaces it.
        if (!expressions.contains("KeyConditionExpression")) {
            older.remove("KeyConditions");
        }
        if (!expressions.isEmpty() && !older.isEmpty()) {
            throw ServiceError.invalid(
                    "Can not use both expression and non-expression parameters in the same request: Non-expression parameters: {"
                            + String.join(", ", older) + "} Expression parameters: {" + String.join(", ", expressions)
                            + "}");
        }
        if (expressions.isEmpty() && (request.has(NAMES) || hasValues)) {
            throw ServiceError.invalid(
                    request.has(NAMES)
                            ? NAMES + ONLY_WITH_EXPRESSIONS
                            : VALUES + ONLY_WITH_EXPRESSIONS + ": " + usersOfValues + " null");
        }
        parser.finish();
    }

    private boolean uses(String field, List<String> used) {
        return request.has(field) && used.add(field);
    }
}
