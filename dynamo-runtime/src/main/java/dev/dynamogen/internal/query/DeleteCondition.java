package dev.dynamogen.internal.query;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.ExpressionSize;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.Plan;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;

/**
 * The condition on which {@code deleteAll} deletes a row: that it still matches. Where DynamoDB cannot take a part of the
 * query's condition, what that part read must be unchanged. It is worked out once for all rows that are alike.
 */
final class DeleteCondition {
    private static final long ROOM = Limits.EXPRESSION_BYTES / 2;

    /**
     * One conjunct of the query's condition.
     *
     * @param isImplied whether the planner added it, for the type or for expiry, so that the row may lack what it reads
     * @param sources the attributes that it reads
     */
    private record Part(Condition<AttributeValue> test, boolean isImplied, List<String> sources) {}

    private final ItemType<?> type;
    private final List<Part> parts = new ArrayList<>();

    /** All that the condition for a row depends on: which attributes it has, and the tests that its key settles. */
    private final List<Predicate<Map<String, AttributeValue>>> facts = new ArrayList<>();

    private final Map<List<Boolean>, Optional<RequestText>> texts = new HashMap<>();

    /** The attribute whose value in the row each of these stands for. */
    private final IdentityHashMap<AttributeValue, String> seen = new IdentityHashMap<>();

    DeleteCondition(QuerySpec<?> spec, Plan<AttributeValue> plan) {
        type = spec.type;
        ItemSchema schema = type.schema();
        Set<Condition<AttributeValue>> asked = new HashSet<>(spec.lowered().conjuncts());
        for (Condition<AttributeValue> part : plan.condition().conjuncts()) {
            List<String> sources = part.paths().stream()
                    .flatMap(path -> MemberPaths.sources(schema, plan.target().index(), path.root()).stream())
                    .distinct()
                    .toList();
            // A primary key never changes, so a part that reads nothing else still holds.
            if (!sources.stream().allMatch(schema.table()::isKey)) {
                parts.add(new Part(part, !asked.contains(part), sources));
                sources.forEach(name -> facts.add(row -> row.containsKey(name)));
                part.forEachTest(test -> {
                    if (StoredConditions.isSettledByKey(schema, test)) {
                        Predicate<Map<String, AttributeValue>> holds = new RowTests(type).ofOwn(test);
                        facts.add(row -> holds.test(spec.keyOf(row).attributes()));
                    }
                });
            }
        }
    }

    /** The request that deletes the row on this condition, or null when its key shows that the row does not match. */
    synchronized DeleteItemRequest.@Nullable Builder of(Map<String, AttributeValue> row) {
        Map<String, AttributeValue> key = Key.from(type.schema().table(), row).attributes();
        List<Boolean> shape = facts.stream().map(fact -> fact.test(row)).toList();
        return texts.computeIfAbsent(shape, unknown -> text(row, key))
                .map(text -> DeleteItemRequest.builder()
                        .key(key)
                        .conditionExpression(text.condition())
                        .expressionAttributeNames(text.names())
                        .expressionAttributeValues(text.values(value ->
                                seen.containsKey(value) ? Objects.requireNonNull(row.get(seen.get(value))) : value)))
                .orElse(null);
    }

    private Optional<RequestText> text(Map<String, AttributeValue> row, Map<String, AttributeValue> key) {
        Set<Condition<AttributeValue>> tests = new LinkedHashSet<>();
        tests.add(new Condition.Exists<>(
                Path.of(type.schema().table().partitionKey().name()), true));
        long room = ROOM;
        for (Part part : parts) {
            List<Condition<AttributeValue>> unchanged =
                    part.sources.stream().map(name -> unchanged(name, row)).toList();
            Condition<AttributeValue> stored = storedOrNull(part, key);
            // DynamoDB may be unable to tell that the row still matches, for its spelling.
            if (stored != null
                    && !part.isImplied
                    && new StoredValues(type).byValue().concerns(part.test)) {
                stored = stored.or(Condition.all(unchanged));
            }
            if (stored != null && (ExpressionSize.bound(stored) <= room || part.isImplied)) {
                room -= ExpressionSize.bound(stored);
                tests.add(stored);
            } else {
                tests.addAll(unchanged);
            }
        }
        Condition<AttributeValue> all = Condition.all(List.copyOf(tests));
        return all.isNever() ? Optional.empty() : Optional.of(RequestText.of(Condition.always(), all, List.of()));
    }

    private @Nullable Condition<AttributeValue> storedOrNull(Part part, Map<String, AttributeValue> key) {
        try {
            boolean fits = part.isImplied || ExpressionSize.bound(part.test) <= ROOM;
            return fits ? StoredConditions.stored(type, part.test, key) : null;
        } catch (IllegalArgumentException untestable) {
            return null;
        }
    }

    private Condition<AttributeValue> unchanged(String attribute, Map<String, AttributeValue> row) {
        if (!row.containsKey(attribute)) {
            return new Condition.Exists<>(Path.of(attribute), false);
        }
        AttributeValue standIn = AttributeValue.fromS("\udfff" + attribute);
        seen.put(standIn, attribute);
        return Condition.compare(Path.of(attribute), Comparison.EQ, standIn);
    }
}
