package dev.dynamogen.query;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.expression.Aliases;
import dev.dynamogen.expression.Comparison;
import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.Path;
import dev.dynamogen.item.Key;
import dev.dynamogen.plan.ExpressionSize;
import dev.dynamogen.plan.Members;
import dev.dynamogen.plan.Plan;
import dev.dynamogen.request.Call;
import dev.dynamogen.request.Chunk;
import dev.dynamogen.request.Expressions;
import dev.dynamogen.request.Operation;
import dev.dynamogen.schema.ItemSchema;
import dev.dynamogen.schema.Limits;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;

/**
 * Deletes the rows of a query, each on the condition that it still matches.
 *
 * @param <T> the item type
 */
record Deletion<T>(Spec<T> spec, Plan<AttributeValue> plan) {
    static <T> Operation<Long> of(Spec<T> spec) {
        if (spec.lowered().isAlways()) {
            throw new IllegalStateException("deleteAll needs a condition, and this query would delete every "
                    + spec.source.schema().typeName() + "; add where(...)");
        }
        Set<String> needs = new LinkedHashSet<>(
                List.of(spec.source.schema().table().partitionKey().name()));
        spec.where.forEachPath(path -> needs.add(path.root()));
        Plan<AttributeValue> plan = Reads.plan(spec, needs);
        return new Deletion<>(spec, plan)
                .delete(new Reads<>(spec, RowMaker.of(ItemCodec.raw()), null).read(plan, needs), 0);
    }

    private Operation<Long> delete(Operation<Chunk<Map<String, AttributeValue>>> rows, long before) {
        return rows.then(chunk -> Operation.all(
                        chunk.items().stream()
                                .map(row -> Operation.defer(() -> delete(row)))
                                .toList(),
                        Walk.PARALLELISM)
                .then(outcomes -> {
                    long count = before + Collections.frequency(outcomes, true);
                    Operation<Chunk<Map<String, AttributeValue>>> next = chunk.next();
                    return next == null ? Operation.done(count) : delete(next, count);
                }));
    }

    private Operation<Boolean> delete(Map<String, AttributeValue> row) {
        Map<String, AttributeValue> key =
                Key.from(spec.source.schema().table(), row).attributes();
        Condition<AttributeValue> condition = stillMatches(row, key);
        if (condition.isNever()) {
            return Operation.done(false);
        }
        Aliases<AttributeValue> aliases = Expressions.aliases();
        DeleteItemRequest request = DeleteItemRequest.builder()
                .tableName(spec.source.deployedName())
                .key(key)
                .conditionExpression(aliases.condition(condition))
                .expressionAttributeNames(Expressions.names(aliases))
                .expressionAttributeValues(Expressions.values(aliases))
                .build();
        return Operation.send(Call.of(request)).map(reply -> true).recover(failure -> {
            if (failure instanceof ConditionalCheckFailedException) {
                return Operation.done(false);
            }
            throw failure;
        });
    }

    /** Where DynamoDB cannot take a part of the condition, what that part read must be unchanged. */
    private Condition<AttributeValue> stillMatches(Map<String, AttributeValue> row, Map<String, AttributeValue> key) {
        ItemSchema schema = spec.source.schema();
        Set<Condition<AttributeValue>> parts = new LinkedHashSet<>();
        parts.add(new Condition.Exists<>(Path.of(schema.table().partitionKey().name()), true));
        long room = Limits.EXPRESSION_BYTES / 2;
        for (Condition<AttributeValue> part : plan.condition().conjuncts()) {
            Condition<AttributeValue> stored = storedOrNull(part, key);
            if (stored != null && (ExpressionSize.bound(stored) <= room || isImplied(part))) {
                room -= ExpressionSize.bound(stored);
                parts.add(stored);
            } else {
                part.forEachPath(path -> Members.sources(schema, plan.target().index(), path.root())
                        .forEach(name -> parts.add(unchanged(name, row))));
            }
        }
        return Condition.all(List.copyOf(parts));
    }

    /** Whether the planner added the part, for the type or for expiry, so that the row may lack what it reads. */
    private boolean isImplied(Condition<AttributeValue> part) {
        return !spec.lowered().conjuncts().contains(part);
    }

    private @Nullable Condition<AttributeValue> storedOrNull(
            Condition<AttributeValue> part, Map<String, AttributeValue> key) {
        try {
            return StoredConditions.stored(spec.source.type(), part, key);
        } catch (IllegalArgumentException untestable) {
            return null;
        }
    }

    private static Condition<AttributeValue> unchanged(String attribute, Map<String, AttributeValue> row) {
        AttributeValue seen = row.get(attribute);
        return seen == null
                ? new Condition.Exists<>(Path.of(attribute), false)
                : Condition.compare(Path.of(attribute), Comparison.EQ, seen);
    }
}
