package dev.dynamogen.plan;

import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.Operand;
import dev.dynamogen.expression.Path;
import dev.dynamogen.schema.AttributeSchema;
import dev.dynamogen.schema.AttributeSchema.Trait;
import dev.dynamogen.schema.DerivedKey;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.ItemSchema;
import dev.dynamogen.schema.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a schema says about the member at a path. */
public final class Members {
    private Members() {}

    /** Whether absence at the path reads as a default. */
    public static boolean isDefaulted(ItemSchema schema, Path path) {
        AttributeSchema member = at(schema, path);
        return member != null && member.is(Trait.DEFAULTED);
    }

    /** Whether the attribute is stored only inside derived keys. */
    public static boolean isInKey(ItemSchema schema, String attribute) {
        AttributeSchema member = schema.derivedKeys().isEmpty() ? null : schema.attribute(attribute);
        return member != null && member.is(Trait.IN_KEY);
    }

    /** Whether DynamoDB orders what is stored at the path as Java orders the values. */
    public static boolean keepsOrder(ItemSchema schema, Path path) {
        AttributeSchema member = at(schema, path);
        return member == null || member.shape().keepsOrder();
    }

    /** Whether the condition is a range that DynamoDB would judge by the wrong order. */
    public static <V> boolean isUnorderedRange(ItemSchema schema, Condition<V> condition) {
        return Probe.isRange(condition)
                && condition.operands().get(0) instanceof Operand.Stored<V> subject
                && !keepsOrder(schema, subject.path());
    }

    /** Whether any test within the condition is {@linkplain #isUnorderedRange such a range}. */
    public static <V> boolean hasUnorderedRange(ItemSchema schema, Condition<V> condition) {
        for (Condition<V> child : condition.children()) {
            if (hasUnorderedRange(schema, child)) {
                return true;
            }
        }
        return isUnorderedRange(schema, condition);
    }

    /** The derived keys that hold the member. */
    public static List<DerivedKey> keysHolding(ItemSchema schema, String attribute) {
        List<DerivedKey> keys = new ArrayList<>();
        for (DerivedKey key : schema.derivedKeys()) {
            if (key.template().slots().stream()
                    .anyMatch(slot -> slot.attribute().equals(attribute))) {
                keys.add(key);
            }
        }
        return keys;
    }

    /** The stored attributes that a member's value is read from: itself, or the keys that it stands in. */
    public static List<String> sources(ItemSchema schema, @Nullable IndexDefinition index, String attribute) {
        if (!isInKey(schema, attribute)) {
            return List.of(attribute);
        }
        List<String> keys = new ArrayList<>();
        for (DerivedKey key : keysHolding(schema, attribute)) {
            if (schema.table().isKey(key.attribute()) || (index != null && index.isKey(key.attribute()))) {
                return List.of(key.attribute());
            }
            keys.add(key.attribute());
        }
        return keys;
    }

    /** The member at the path, or null. An element of a list or a map is a member with no name and no traits. */
    public static @Nullable AttributeSchema at(ItemSchema schema, Path path) {
        AttributeSchema member = schema.attribute(path.root());
        for (int i = 0; member != null && i < path.steps().size(); i++) {
            Shape element = member.shape().element();
            if (element != null) {
                member = AttributeSchema.of("", "", element);
            } else {
                member = path.steps().get(i) instanceof Path.Field field
                        ? member.shape().field(field.name())
                        : null;
            }
        }
        return member;
    }
}
