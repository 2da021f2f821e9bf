package dev.dynamogen.write;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.expression.Decimals;
import dev.dynamogen.expression.Operand;
import dev.dynamogen.expression.Path;
import dev.dynamogen.expression.UpdateAction;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.schema.AttributeSchema;
import dev.dynamogen.schema.AttributeSchema.Trait;
import dev.dynamogen.schema.DerivedKey;
import dev.dynamogen.schema.ItemSchema;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Keeps derived index keys right through an update, which does not read the item first. A key can be rebuilt only from
 * what the primary key holds and what the update sets outright, so anything else is refused.
 */
final class DerivedKeyUpdate {
    private static final AttributeValue NULL = AttributeValue.createNul(true);

    private final ItemType<?> type;
    private final ItemSchema schema;
    private final boolean upsert;
    /** The value that each member is known to have after the update; {@code NULL} for none. */
    private final Map<String, AttributeValue> known;

    private final Set<String> changed = new HashSet<>();
    private final Map<String, UpdateAction<AttributeValue>> keyActions = new LinkedHashMap<>();

    DerivedKeyUpdate(ItemType<?> type, Key<?> key, boolean upsert) {
        this.type = type;
        this.schema = type.schema();
        this.upsert = upsert;
        this.known = new HashMap<>(key.attributes());
        for (DerivedKey derived : schema.derivedKeys()) {
            if (derived.index() == null) {
                learnParts(derived, key);
            }
        }
    }

    private void learnParts(DerivedKey derived, Key<?> key) {
        String[] parts = derived.template()
                .parse(Objects.requireNonNull(key.attributes().get(derived.attribute()))
                        .s());
        if (parts == null) {
            throw new IllegalArgumentException(key + " is no key of " + schema.typeName() + ", whose "
                    + derived.attribute() + " is " + derived.template());
        }
        for (int i = 0; i < parts.length; i++) {
            String name = derived.template().slots().get(i).attribute();
            known.put(
                    name,
                    member(name).shape().type() == StoredType.N
                            ? AttributeValue.createN(parts[i])
                            : AttributeValue.createS(parts[i]));
        }
    }

    List<UpdateAction<AttributeValue>> keepRight(List<UpdateAction<AttributeValue>> actions) {
        List<UpdateAction<AttributeValue>> sent = new ArrayList<>();
        for (UpdateAction<AttributeValue> action : actions) {
            learn(action);
            if (isOwnAttribute(action.path().root())) {
                sent.add(action);
            }
        }
        Map<String, List<DerivedKey>> indexes = new LinkedHashMap<>();
        for (DerivedKey derived : schema.derivedKeys()) {
            if (derived.index() != null) {
                indexes.computeIfAbsent(derived.index(), index -> new ArrayList<>())
                        .add(derived);
            }
        }
        indexes.forEach(this::maintain);
        refuseLostMembers();
        if (upsert) {
            storePrimaryKeyParts(sent);
        }
        keyActions.keySet().removeIf(schema.table()::isKey);
        sent.addAll(keyActions.values());
        return sent;
    }

    private void learn(UpdateAction<AttributeValue> action) {
        String name = action.path().root();
        changed.add(name);
        if (!action.path().isTopLevel()) {
            return;
        }
        if (action instanceof UpdateAction.Assign<AttributeValue> assign
                && assign.value() instanceof Operand.Value<AttributeValue> value) {
            known.put(name, value.value());
        } else if (action instanceof UpdateAction.Remove) {
            Attr<?, ?> constant = Attr.named(type.attributes(), name);
            known.put(name, constant == null ? NULL : constant.place().absentValue());
        }
    }

    private void maintain(String index, List<DerivedKey> keys) {
        Set<String> inputs = new LinkedHashSet<>();
        keys.forEach(key -> inputs.addAll(key.inputs()));
        boolean touched = !Collections.disjoint(inputs, changed);
        List<String> unknown =
                inputs.stream().filter(name -> !known.containsKey(name)).toList();
        if (!touched && !(upsert && unknown.isEmpty())) {
            return;
        }
        if (keys.stream().anyMatch(this::isLeftOut)) {
            // Another index may share the attribute and still need it.
            keys.forEach(key ->
                    keyActions.putIfAbsent(key.attribute(), new UpdateAction.Remove<>(Path.of(key.attribute()))));
            return;
        }
        for (DerivedKey key : keys) {
            if (unknown.isEmpty() || !canStay(key, unknown)) {
                rebuild(index, key, unknown);
            }
        }
    }

    /** Whether the key keeps its stored value: none of its inputs changes, and it cannot have been left out. */
    private boolean canStay(DerivedKey key, List<String> unknown) {
        return !unknown.isEmpty()
                && !Collections.disjoint(key.inputs(), unknown)
                && Collections.disjoint(key.inputs(), changed)
                && alwaysIndexed(key.index());
    }

    private boolean alwaysIndexed(@Nullable String index) {
        return !upsert
                && schema.derivedKeys().stream()
                        .filter(key -> Objects.equals(key.index(), index))
                        .allMatch(key -> key.guard() == null
                                && key.inputs().stream()
                                        .allMatch(name -> member(name).is(Trait.REQUIRED)));
    }

    private void rebuild(String index, DerivedKey key, List<String> unknown) {
        if (!Collections.disjoint(key.inputs(), unknown)) {
            throw new IllegalArgumentException("This update changes the keys of index " + index + ", and "
                    + key.attribute() + " is " + key.template()
                    + ": it must set "
                    + unknown.stream().map(name -> member(name).member()).collect(Collectors.joining(" and "))
                    + " to a given value too, or else store the whole " + schema.typeName());
        }
        String[] parts = key.template().slots().stream()
                .map(slot -> text(Objects.requireNonNull(known.get(slot.attribute()))))
                .toArray(String[]::new);
        keyActions.put(
                key.attribute(),
                UpdateAction.assign(
                        Path.of(key.attribute()),
                        AttributeValue.createS(key.template().format(parts))));
    }

    private boolean isLeftOut(DerivedKey key) {
        DerivedKey.Guard guard = key.guard();
        AttributeValue guarded = guard == null ? null : known.get(guard.attribute());
        if (guard != null
                && guarded != null
                && (NULL.equals(guarded) || !text(guarded).equals(guard.value()))) {
            return true;
        }
        return key.inputs().stream().anyMatch(name -> NULL.equals(known.get(name)));
    }

    /** A member that lives only in keys must still have one that holds it, unless it was set to null. */
    private void refuseLostMembers() {
        for (AttributeSchema member : schema.attributes()) {
            if (member.is(Trait.IN_KEY)
                    && !NULL.equals(known.get(member.name()))
                    && schema.derivedKeys().stream()
                            .filter(key -> key.inputs().contains(member.name()))
                            .allMatch(key -> key.index() != null
                                    && keyActions.get(key.attribute()) instanceof UpdateAction.Remove)) {
                throw new IllegalArgumentException("This update removes every key that holds " + member.member()
                        + " of " + schema.typeName() + "; remove that member too if it may be lost");
            }
        }
    }

    /** A new item needs those parts of its primary key that are also attributes of their own. */
    private void storePrimaryKeyParts(List<UpdateAction<AttributeValue>> sent) {
        known.forEach((name, value) -> {
            if (!changed.contains(name) && !schema.table().isKey(name) && isOwnAttribute(name)) {
                sent.add(UpdateAction.assign(Path.of(name), value));
            }
        });
    }

    private boolean isOwnAttribute(String name) {
        AttributeSchema attribute = schema.attribute(name);
        return attribute == null || !attribute.is(Trait.IN_KEY);
    }

    private AttributeSchema member(String name) {
        return Objects.requireNonNull(schema.attribute(name), name);
    }

    private static String text(AttributeValue value) {
        if (value.n() != null) {
            return Decimals.format(Decimals.parse(value.n()));
        }
        return value.s() != null ? value.s() : String.valueOf(value.bool());
    }
}
