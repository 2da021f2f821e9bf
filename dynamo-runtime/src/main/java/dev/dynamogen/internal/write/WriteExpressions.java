package dev.dynamogen.internal.write;

import dev.dynamogen.internal.expression.Aliases;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.plan.ExpressionSize;
import dev.dynamogen.internal.request.Expressions;
import dev.dynamogen.internal.schema.Limits;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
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
    private static final List<Alias> FIRST_ALIASES =
            IntStream.range(0, 32).mapToObj(Alias::of).toList();

    /** A short name for an attribute and its value, which those of a condition never are as they have lower-case letters. */
    private record Alias(String name, String value) {
        static Alias of(int number) {
            String digits = Integer.toString(number, Character.MAX_RADIX).toUpperCase(Locale.ROOT);
            return new Alias("#".concat(digits), ":".concat(digits));
        }
    }

    /** Those of a write. */
    public static WriteExpressions of(Write<?> write) {
        Condition<AttributeValue> needed = write.condition().stored();
        List<UpdateAction<AttributeValue>> actions = write.change().actions();
        if (needed.isAlways() && actions.isEmpty()) {
            return NONE;
        }
        Aliases<AttributeValue> aliases = Expressions.aliases();
        String condition = needed.isAlways() ? null : aliases.condition(needed);
        String update = actions.isEmpty() ? null : update(actions, aliases);
        return new WriteExpressions(update, condition, Expressions.names(aliases), Expressions.values(aliases));
    }

    /** Whether DynamoDB takes the write's expressions. */
    static boolean fit(Write<?> write) {
        WriteExpressions text = of(write);
        return Stream.of(text.update, text.condition)
                        .allMatch(part -> part == null || part.length() <= Limits.EXPRESSION_BYTES)
                && ExpressionSize.operators(write.condition().stored()) <= Limits.EXPRESSION_OPERATORS;
    }

    /** Whole attributes are set and removed in as few bytes as can be, since all of an item's must fit in 4,096. */
    private static String update(List<UpdateAction<AttributeValue>> actions, Aliases<AttributeValue> aliases) {
        for (UpdateAction<AttributeValue> action : actions) {
            if (!action.path().isTopLevel() || !(action instanceof UpdateAction.Remove || given(action) != null)) {
                return aliases.update(actions);
            }
        }
        StringBuilder set = new StringBuilder(8 * actions.size());
        StringBuilder removed = new StringBuilder();
        for (int i = 0; i < actions.size(); i++) {
            Alias alias = i < FIRST_ALIASES.size() ? FIRST_ALIASES.get(i) : Alias.of(i);
            AttributeValue value = given(actions.get(i));
            aliases.names().put(alias.name, actions.get(i).path().root());
            if (value == null) {
                removed.append(removed.isEmpty() ? " REMOVE " : ",").append(alias.name);
            } else {
                set.append(set.isEmpty() ? "SET " : ",")
                        .append(alias.name)
                        .append('=')
                        .append(alias.value);
                aliases.values().put(alias.value, value);
            }
        }
        return set.append(removed).toString().strip();
    }

    private static @Nullable AttributeValue given(UpdateAction<AttributeValue> action) {
        return MemberPlaces.assigned(action) instanceof Operand.Value<AttributeValue> given ? given.value() : null;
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
