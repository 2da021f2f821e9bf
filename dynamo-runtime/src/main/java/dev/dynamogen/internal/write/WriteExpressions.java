package dev.dynamogen.internal.write;

import dev.dynamogen.internal.expression.Aliases;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.plan.ExpressionSize;
import dev.dynamogen.internal.request.Expressions;
import dev.dynamogen.internal.schema.Limits;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The fields that every kind of write request has for expressions; null where there is nothing to send. */
public record WriteExpressions(
        @Nullable String update,
        @Nullable String condition,
        @Nullable Map<String, String> names,
        @Nullable Map<String, AttributeValue> values) {
    private static final WriteExpressions NONE = new WriteExpressions(null, null, null, null);

    /** Those of a write. */
    public static WriteExpressions of(Write<?> write) {
        Condition<AttributeValue> needed = write.condition().stored();
        List<UpdateAction<AttributeValue>> actions = write.change().actions();
        if (needed.isAlways() && actions.isEmpty()) {
            return NONE;
        }
        Aliases<AttributeValue> aliases = Expressions.aliases(true);
        String condition = needed.isAlways() ? null : aliases.condition(needed);
        String update = actions.isEmpty() ? null : aliases.update(actions);
        return new WriteExpressions(
                update, condition, Expressions.unlessEmpty(aliases.names()), Expressions.unlessEmpty(aliases.values()));
    }

    /** Whether DynamoDB takes the write's expressions. */
    static boolean fit(Write<?> write) {
        WriteExpressions text = of(write);
        return Stream.of(text.update, text.condition)
                        .allMatch(part -> part == null || part.length() <= Limits.EXPRESSION_BYTES)
                && ExpressionSize.operators(write.condition().stored()) <= Limits.EXPRESSION_OPERATORS;
    }

    /** Fills the builder of any write request or transaction action. They have no common type, but name their fields alike. */
    public <B extends SdkPojo> B fill(B builder, Write<?> write) {
        for (SdkField<?> field : builder.sdkFields()) {
            Object value = switch (field.memberName()) {
                case "TableName" -> write.table();
                case "Key" -> write.key().get().attributes();
                case "Item" -> write.change().carried().get(0).inRequest();
                case "UpdateExpression" -> update;
                case "ConditionExpression" -> condition;
                case "ExpressionAttributeNames" -> names;
                case "ExpressionAttributeValues" -> values;
                case "ReturnValuesOnConditionCheckFailure" -> condition == null ? null : "ALL_OLD";
                default -> null;
            };
            if (value != null) {
                field.set(builder, value);
            }
        }
        return builder;
    }
}
