package dev.dynamogen.write;

import dev.dynamogen.attribute.Update;
import dev.dynamogen.attribute.Where;
import dev.dynamogen.codec.AttributeValues;
import dev.dynamogen.expression.Comparison;
import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.ConditionEvaluator;
import dev.dynamogen.expression.Path;
import dev.dynamogen.item.Expiry;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.query.StoredConditions;
import dev.dynamogen.schema.AttributeSchema;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TypeMarker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What must hold for a write to be made.
 *
 * @param condition as DynamoDB tests it
 * @param words each part in words, for messages
 */
public record Needs(Condition<AttributeValue> condition, List<String> words) {
    static final Needs NOTHING = new Needs(Condition.always(), List.of());

    private static final ConditionEvaluator<AttributeValue> EVALUATOR = new ConditionEvaluator<>(AttributeValues.MODEL);
    private static final AttributeValue ZERO = AttributeValue.createN("0");

    Needs and(Needs other) {
        if (words.isEmpty() || other.words.isEmpty()) {
            return words.isEmpty() ? other : this;
        }
        List<String> both = new ArrayList<>(words);
        both.addAll(other.words);
        return new Needs(condition.and(other.condition), both);
    }

    boolean holdFor(Map<String, AttributeValue> item) {
        return EVALUATOR.test(condition, item);
    }

    static Needs absent(Target<?> target) {
        return live(target, exists(target, false), "no item with that key");
    }

    static Needs present(Target<?> target, ItemType<?> type) {
        TypeMarker marker = type.schema().marker();
        return live(
                target,
                marker == null || marker.value() == null
                        ? exists(target, true)
                        : Condition.compare(
                                Path.of(marker.attribute()), Comparison.EQ, AttributeValue.createS(marker.value())),
                "the item to exist");
    }

    /** That an update does not build on an expired item. */
    static Needs unexpired(Target<?> target) {
        String attribute = target.hidingBy();
        return attribute == null
                ? NOTHING
                : new Needs(due(target, attribute).negate(), List.of("no expired item with that key"));
    }

    /** That the stored version is the item's. Version 0 means that none is stored. */
    static <T> Needs version(Target<T> target, ItemType<T> type, T item) {
        AttributeSchema attribute = type.schema().attributeWith(AttributeSchema.Trait.VERSION);
        if (attribute == null) {
            return NOTHING;
        }
        Path path = Path.of(attribute.name());
        long version = type.version(item);
        if (version != 0) {
            return live(
                    target,
                    Condition.compare(path, Comparison.EQ, AttributeValue.createN(Long.toString(version))),
                    "version " + version);
        }
        return live(
                target,
                Condition.any(List.of(
                        new Condition.Exists<>(path, false),
                        Condition.compare(path, Comparison.EQ, ZERO),
                        new Condition.HasType<>(path, StoredType.NULL))),
                "no stored version");
    }

    /** What the updates need of the values that they build on. */
    static <T> Needs guards(List<Update<T>> updates) {
        Needs needs = NOTHING;
        for (Update<T> update : updates) {
            for (Map.Entry<String, Condition<AttributeValue>> guard :
                    update.guards().entrySet()) {
                needs = needs.and(new Needs(guard.getValue(), List.of(guard.getKey())));
            }
        }
        return needs;
    }

    /** The caller's own condition, if there is one. */
    static <T> Needs given(Target<T> target, @Nullable Where<T> where, Supplier<Key<? extends T>> key) {
        if (where == null) {
            return NOTHING;
        }
        Condition<AttributeValue> stored =
                StoredConditions.lower(target.type(), where, key.get().attributes());
        // DynamoDB has no constants, and a write that cannot succeed must still fail as any other does.
        return live(
                target,
                stored.isNever() ? exists(target, true).and(exists(target, false)) : stored,
                "the given condition");
    }

    /** The condition, with an expired item counting as none. */
    private static Needs live(Target<?> target, Condition<AttributeValue> condition, String words) {
        String attribute = target.hidingBy();
        if (attribute == null || condition.isAlways()) {
            return new Needs(condition, List.of(words));
        }
        Condition<AttributeValue> due = due(target, attribute);
        return new Needs(
                EVALUATOR.test(condition, Map.of()) ? condition.or(due) : condition.and(due.negate()), List.of(words));
    }

    private static Condition<AttributeValue> due(Target<?> target, String attribute) {
        return Expiry.due(attribute, target.session().clock().instant());
    }

    static Condition<AttributeValue> exists(Target<?> target, boolean present) {
        return new Condition.Exists<>(Path.of(target.definition().partitionKey().name()), present);
    }
}
