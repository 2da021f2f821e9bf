package dev.dynamogen.spi.schema;

import dev.dynamogen.schema.TableDefinition;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An item type, as the planner and the writes see it.
 *
 * @param typeName the Java type's simple name, for messages
 * @param table its table, under its default name
 * @param attributes its members; for a sealed type, the key attributes and the type attribute
 * @param derivedKeys the key attributes that are built from templates
 * @param marker the type attribute, in a single-table model that stores one
 * @param members the member types, when this is the sealed type of a single-table model
 * @param layout the primary keys of all the types of its single-table model, if it is in one
 * @param entity its name in that layout, when it is a member type
 */
public record ItemSchema(
        String typeName,
        TableDefinition table,
        List<AttributeSchema> attributes,
        List<DerivedKey> derivedKeys,
        @Nullable TypeMarker marker,
        List<ItemSchema> members,
        @Nullable KeyLayout layout,
        @Nullable String entity) {
    /** A type whose rows are not told apart by their keys. */
    public ItemSchema(
            String typeName,
            TableDefinition table,
            List<AttributeSchema> attributes,
            List<DerivedKey> derivedKeys,
            @Nullable TypeMarker marker,
            List<ItemSchema> members) {
        this(typeName, table, attributes, derivedKeys, marker, members, null, null);
    }

    /** A type that has its table to itself and no derived keys. */
    public static ItemSchema of(String typeName, TableDefinition table, List<AttributeSchema> attributes) {
        return new ItemSchema(typeName, table, attributes, List.of(), null, List.of());
    }

    /** Whether it is a member type of a single-table model, so that its table may hold rows of other types. */
    public boolean sharesTable() {
        return entity != null || (marker != null && marker.value() != null);
    }

    /**
     * Whether a row that has no type attribute is of this type.
     *
     * @param key gives the text of an attribute of the primary key, or null when it is no string
     */
    public KeyLayout.Fit fit(Function<String, @Nullable String> key) {
        return layout == null || entity == null ? KeyLayout.Fit.OWN : layout.fit(entity, key);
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

    /** The names of all the attributes that the type stores. */
    public Set<String> storedNames() {
        Set<String> names = new LinkedHashSet<>();
        for (AttributeSchema attribute : attributes) {
            if (!attribute.is(AttributeSchema.Trait.IN_KEY)) {
                names.add(attribute.name());
            }
        }
        derivedKeys.forEach(key -> names.add(key.attribute()));
        if (marker != null) {
            names.add(marker.attribute());
        }
        members.forEach(member -> names.addAll(member.storedNames()));
        return names;
    }
}
