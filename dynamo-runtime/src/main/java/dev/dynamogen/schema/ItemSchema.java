package dev.dynamogen.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An item type, as the planner and the writes see it.
 *
 * @param typeName the Java type's simple name, for messages
 * @param table its table, under its default name
 * @param attributes its members; for a sealed type, the key attributes and the type attribute
 * @param derivedKeys the key attributes that are built from templates
 * @param marker the type attribute, in a single-table model
 * @param members the member types, when this is the sealed type of a single-table model
 */
public record ItemSchema(
        String typeName,
        TableDefinition table,
        List<AttributeSchema> attributes,
        List<DerivedKey> derivedKeys,
        @Nullable TypeMarker marker,
        List<ItemSchema> members) {

    /** A type that has its table to itself and no derived keys. */
    public static ItemSchema of(String typeName, TableDefinition table, List<AttributeSchema> attributes) {
        return new ItemSchema(typeName, table, attributes, List.of(), null, List.of());
    }

    /** The member with this stored name, or null. */
    public @Nullable AttributeSchema attribute(String name) {
        return AttributeSchema.find(attributes, name);
    }

    /** The first member with this trait, or null. */
    public @Nullable AttributeSchema attributeWith(AttributeSchema.Trait trait) {
        for (AttributeSchema attribute : attributes) {
            if (attribute.is(trait)) {
                return attribute;
            }
        }
        return null;
    }

    /** How this key attribute is built, or null when it is not derived. */
    public @Nullable DerivedKey derivedKey(String attribute) {
        for (DerivedKey key : derivedKeys) {
            if (key.attribute().equals(attribute)) {
                return key;
            }
        }
        return null;
    }
}
