package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.Shape;
import dev.dynamogen.spi.schema.Spelling;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a schema says about the member at a path. */
public final class MemberPaths {
    private MemberPaths() {}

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

    /** The stored form of the member at the path; {@link Shape#ANY} when there is none. */
    public static Shape shape(ItemSchema schema, Path path) {
        AttributeSchema member = at(schema, path);
        return member == null ? Shape.ANY : member.shape();
    }

    /** Whether DynamoDB orders what is stored at the path as Java orders the values. */
    public static boolean keepsOrder(ItemSchema schema, Path path) {
        return shape(schema, path).keepsOrder();
    }

    /** Whether the member's text sorts as its values do. That of a number does not, unless a template pads it. */
    public static boolean isOrderedText(ItemSchema schema, Path path) {
        return keepsOrder(schema, path) && shape(schema, path).type() != StoredType.N;
    }

    /** Whether the condition is a range that DynamoDB would judge by the wrong order. */
    public static <V> boolean isUnorderedRange(ItemSchema schema, Condition<V> condition) {
        return AttributeTest.isRange(condition)
                && condition.operands().get(0) instanceof Operand.Stored<V> subject
                && !keepsOrder(schema, subject.path());
    }

    /**
     * The spellings that the member at the path is read from. What stands only in a table's key or in a partition key
     * has one, since a read refuses the others. A set whose members have several has spellings that only its codec knows.
     */
    public static Spelling spelling(ItemSchema schema, Path path) {
        Shape shape = shape(schema, path);
        Shape element = shape.element();
        if (element != null) {
            // A set with an unknown constant or a finer time cannot be asked for, so those sets compare as they are
            // stored.
            boolean single =
                    EnumSet.of(Spelling.ONE, Spelling.EPOCH, Spelling.OPEN_ENUM).contains(element.spelling());
            return shape.type() != null && shape.type().isSet() && !single ? Spelling.OTHER : Spelling.ONE;
        }
        boolean isExpiry =
                path.isTopLevel() && path.root().equals(schema.table().timeToLive());
        Spelling spelling = isExpiry && shape.spelling() == Spelling.ONE ? Spelling.WHOLE_SECONDS : shape.spelling();
        if (spelling == Spelling.ONE || !path.isTopLevel()) {
            return spelling;
        }
        boolean survives = isInKey(schema, path.root())
                ? keysHolding(schema, path.root()).stream().anyMatch(key -> survives(schema.table(), key.attribute()))
                : survives(schema.table(), path.root());
        return survives ? Spelling.ONE : spelling;
    }

    /** Whether the attribute is a key that must be stored again as it was read. */
    static boolean survives(TableDefinition table, String attribute) {
        for (IndexDefinition index : table.indexes()) {
            for (KeyAttribute key : index.partitionKey()) {
                if (key.name().equals(attribute)) {
                    return true;
                }
            }
        }
        return table.isKey(attribute);
    }

    /** The derived keys that hold the member. */
    public static List<DerivedKey> keysHolding(ItemSchema schema, String attribute) {
        return schema.derivedKeys().stream().filter(key -> key.holds(attribute)).toList();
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

    /** Whether every item has a value at the path. */
    public static boolean isAlwaysPresent(ItemSchema schema, Path path) {
        for (DerivedKey key : schema.derivedKeys()) {
            if (key.index() == null
                    && key.template().slots().stream()
                            .anyMatch(slot -> slot.path().equals(path))) {
                return true;
            }
        }
        AttributeSchema member = at(schema, path);
        return member != null
                && (member.is(Trait.REQUIRED) || member.is(Trait.CREATED_AT))
                && (path.isTopLevel() || isAlwaysPresent(schema, path.parent()));
    }
}
