package dev.dynamogen.write;

import dev.dynamogen.expression.Operand;
import dev.dynamogen.expression.Path;
import dev.dynamogen.expression.UpdateAction;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.schema.AttributeSchema;
import dev.dynamogen.schema.AttributeSchema.Trait;
import dev.dynamogen.schema.DerivedKey;
import dev.dynamogen.schema.ItemSchema;
import dev.dynamogen.schema.TypeMarker;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Checks the caller's update actions, and adds those that keep the version, timestamps, type and derived keys right. */
final class UpdateCompletion {
    private static final AttributeValue ONE = AttributeValue.createN("1");

    private final ItemType<?> type;
    private final ItemSchema schema;
    private final Key<?> key;
    private final boolean upsert;

    UpdateCompletion(ItemType<?> type, Key<?> key, boolean upsert) {
        this.type = type;
        this.schema = type.schema();
        this.key = key;
        this.upsert = upsert;
    }

    List<UpdateAction<AttributeValue>> complete(List<UpdateAction<AttributeValue>> given, Instant now) {
        if (!schema.members().isEmpty()) {
            throw new IllegalArgumentException(
                    "An update must know the item's type to keep its keys and version right: use the table of a member of "
                            + schema.typeName());
        }
        for (int i = 0; i < given.size(); i++) {
            check(given.get(i).path(), given.subList(0, i));
        }
        List<UpdateAction<AttributeValue>> actions = new ArrayList<>(given);
        for (AttributeSchema attribute : schema.attributes()) {
            if (attribute.is(Trait.VERSION)) {
                actions.add(new UpdateAction.Add<>(Path.of(attribute.name()), ONE));
            } else if (attribute.is(Trait.UPDATED_AT)) {
                actions.add(UpdateAction.assign(Path.of(attribute.name()), type.time(attribute.name(), now)));
            } else if (upsert && attribute.is(Trait.CREATED_AT) && !changes(given, attribute)) {
                Path path = Path.of(attribute.name());
                actions.add(new UpdateAction.Assign<>(
                        path, new Operand.IfNotExists<>(path, new Operand.Value<>(type.time(attribute.name(), now)))));
            } else if (upsert
                    && attribute.is(Trait.REQUIRED)
                    && !isInPrimaryKey(attribute.name())
                    && !changes(given, attribute)) {
                throw new IllegalArgumentException("An upsert may create the " + schema.typeName()
                        + ", so it must set the required " + attribute.member() + " (setIfAbsent keeps a stored one)");
            }
        }
        TypeMarker marker = schema.marker();
        if (upsert && marker != null && marker.value() != null) {
            actions.add(UpdateAction.assign(Path.of(marker.attribute()), AttributeValue.createS(marker.value())));
        }
        return schema.derivedKeys().isEmpty() ? actions : new DerivedKeyUpdate(type, key, upsert).keepRight(actions);
    }

    private static boolean changes(List<UpdateAction<AttributeValue>> actions, AttributeSchema attribute) {
        return actions.stream().anyMatch(action -> action.path().root().equals(attribute.name()));
    }

    private void check(Path path, List<UpdateAction<AttributeValue>> earlier) {
        for (UpdateAction<AttributeValue> other : earlier) {
            if (other.path().overlaps(path)) {
                throw new IllegalArgumentException("One update cannot change both " + other.path() + " and " + path);
            }
        }
        String name = path.root();
        AttributeSchema attribute = schema.attribute(name);
        TypeMarker marker = schema.marker();
        if (isInPrimaryKey(name)) {
            throw cannotChange(name, "it is part of the primary key; store a new item and remove this one");
        } else if (schema.derivedKey(name) != null
                || (marker != null && marker.attribute().equals(name))) {
            throw cannotChange(name, "it is derived from the type and its members");
        } else if (attribute != null && (attribute.is(Trait.VERSION) || attribute.is(Trait.UPDATED_AT))) {
            throw cannotChange(name, "every write sets it");
        }
    }

    private boolean isInPrimaryKey(String name) {
        for (DerivedKey derived : schema.derivedKeys()) {
            if (derived.index() == null && derived.inputs().contains(name)) {
                return true;
            }
        }
        return schema.table().isKey(name);
    }

    private IllegalArgumentException cannotChange(String name, String why) {
        return new IllegalArgumentException(
                "An update cannot change " + name + " of " + schema.typeName() + ": " + why);
    }
}
