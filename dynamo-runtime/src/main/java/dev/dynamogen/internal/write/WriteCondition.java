package dev.dynamogen.internal.write;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ConditionEvaluator;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What must hold for a write to be made.
 *
 * @param stored the condition as DynamoDB tests it
 * @param words each part in words, for messages
 * @param asked the caller's own part, as it was written
 * @param checksVersion whether it pins the version, and so fails once the write has been made
 */
public record WriteCondition(
        Condition<AttributeValue> stored, List<String> words, Condition<AttributeValue> asked, boolean checksVersion) {
    /** No condition. */
    public static final WriteCondition NONE =
            new WriteCondition(Condition.always(), List.of(), Condition.always(), false);

    private static final ConditionEvaluator<AttributeValue> EVALUATOR = new ConditionEvaluator<>(AttributeValues.MODEL);

    /** A condition of the runtime's own, with the words for it if it can be why a write is refused. */
    public static WriteCondition of(Condition<AttributeValue> stored, String... words) {
        return new WriteCondition(stored, List.of(words), NONE.asked, false);
    }

    /** That these attributes are as in the row. */
    public static WriteCondition unchanged(Collection<String> names, Map<String, AttributeValue> row) {
        return of(Condition.all(
                names.stream().map(name -> holds(Path.of(name), row.get(name))).toList()));
    }

    /** That the row has this value at the path, or for null none. */
    static Condition<AttributeValue> holds(Path path, @Nullable AttributeValue value) {
        if (value == null) {
            Condition<AttributeValue> absent = new Condition.Exists<>(path, false);
            return path.isTopLevel() ? absent : absent.and(new Condition.HasType<>(path.parent(), StoredType.M));
        }
        return value.nul() != null
                ? new Condition.HasType<>(path, StoredType.NULL)
                : Condition.compare(path, Comparison.EQ, value);
    }

    /** Both this and the other, with no part twice. */
    @SuppressWarnings("ReferenceEquality")
    public WriteCondition and(WriteCondition other) {
        if (this == NONE || other == NONE) {
            return other == NONE ? this : other;
        }
        return new WriteCondition(
                Condition.all(union(stored.conjuncts(), other.stored.conjuncts())),
                union(words, other.words),
                asked.and(other.asked),
                checksVersion || other.checksVersion);
    }

    /** All of the runtime's own conditions, with no part twice. Unlike a chain of {@link #and}, it takes linear time. */
    @SuppressWarnings("ReferenceEquality")
    static WriteCondition all(List<WriteCondition> conditions) {
        Set<Condition<AttributeValue>> parts = new LinkedHashSet<>();
        Set<String> words = new LinkedHashSet<>();
        for (WriteCondition condition : conditions) {
            if (condition != NONE) {
                parts.addAll(condition.stored.conjuncts());
                words.addAll(condition.words);
            }
        }
        return parts.isEmpty() ? NONE : of(Condition.all(List.copyOf(parts)), words.toArray(String[]::new));
    }

    private static <E> List<E> union(List<E> first, List<E> second) {
        List<E> both = new ArrayList<>(second);
        both.removeAll(first);
        both.addAll(0, first);
        return both;
    }

    boolean holdsFor(Map<String, AttributeValue> item) {
        return EVALUATOR.test(stored, item);
    }
}
