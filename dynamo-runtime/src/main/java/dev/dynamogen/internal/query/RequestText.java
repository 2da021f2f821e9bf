package dev.dynamogen.internal.query;

import dev.dynamogen.internal.expression.Aliases;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.request.Expressions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The expressions of one request, with their aliases. */
record RequestText(
        @Nullable String key,
        @Nullable String condition,
        @Nullable String projection,
        @Nullable Map<String, String> names,
        Map<String, AttributeValue> values) {
    static RequestText of(Condition<AttributeValue> key, Condition<AttributeValue> condition, List<Path> projection) {
        Aliases<AttributeValue> aliases = Expressions.aliases(false);
        return new RequestText(
                key.isAlways() ? null : aliases.condition(key),
                condition.isAlways() ? null : aliases.condition(condition),
                projection.isEmpty() ? null : aliases.projection(projection),
                Expressions.unlessEmpty(aliases.names()),
                aliases.values());
    }

    /** The request's {@code ExpressionAttributeValues}, with each value replaced. */
    @Nullable
    Map<String, AttributeValue> values(UnaryOperator<AttributeValue> own) {
        Map<String, AttributeValue> given = new LinkedHashMap<>(values);
        given.replaceAll((alias, value) -> own.apply(value));
        return Expressions.unlessEmpty(given);
    }
}
