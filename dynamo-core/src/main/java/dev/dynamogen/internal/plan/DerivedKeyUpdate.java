package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Decimals;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeySlot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps derived index keys right through an update, which does not read the item first. A key can be rebuilt only from
 * what the primary key holds, what the update sets outright and the item if that is given, so anything else is refused.
 *
 * @param <V> the type of the values
 */
final class DerivedKeyUpdate<V> {
    private final TypeFacts<V> type;
    private final ValueModel<V> values;
    private final ItemSchema schema;
    private final boolean upsert;
    /** The value that each member is known to have after the update; {@code NULL} for none. */
    private final KnownValues<V> known;

    private final Map<String, V> primaryKey;

    private final Set<Path> changed = new HashSet<>();
    private final Map<String, UpdateAction<V>> keyActions = new LinkedHashMap<>();

    DerivedKeyUpdate(TypeFacts<V> type, Map<String, V> key, boolean upsert) {
        this.type = type;
        this.values = type.values();
        this.schema = type.schema();
        this.upsert = upsert;
        this.known = new KnownValues<>(values, key);
        this.primaryKey = key;
        for (DerivedKey derived : schema.derivedKeys()) {
            if (derived.index() == null) {
                learnParts(derived, Objects.requireNonNull(key.get(derived.attribute())));
            }
        }
    }

    private void learnParts(DerivedKey derived, V key) {
        if (values.isKnown(key) && values.meets(key, given -> derived.template().parse(values.string(given)) == null)) {
            throw new IllegalArgumentException(values.string(key) + " is not a valid key of " + schema.typeName()
                    + ", whose " + derived.attribute() + " is " + derived.template());
        }
        for (int i = 0; i < derived.template().slots().size(); i++) {
            int slot = i;
            if (!derived.template().slots().get(i).spreads()) {
                known.put(
                        derived.template().slots().get(i).path(),
                        values.isKnown(key)
                                ? values.derive(List.of(key), given -> part(derived, slot, given.get(0)))
                                : key);
            }
        }
    }

    private V part(DerivedKey derived, int slot, V key) {
        String text = Objects.requireNonNull(derived.template().parse(values.string(key)))[slot];
        return member(derived.template().slots().get(slot).path()).shape().type() == StoredType.N
                ? values.ofNumber(Decimals.parse(text))
                : values.ofString(text);
    }

    List<UpdateAction<V>> keepRight(List<UpdateAction<V>> actions, Map<String, V> members) {
        List<UpdateAction<V>> sent = new ArrayList<>();
        for (UpdateAction<V> action : actions) {
            new PrimaryKeyParts<>(type, primaryKey).check(action);
            learn(action);
            if (isOwnAttribute(action.path().root())) {
                sent.add(action);
            }
        }
        members.forEach((name, value) -> known.putIfAbsent(Path.of(name), value));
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

    private void learn(UpdateAction<V> action) {
        Path path = action.path();
        changed.add(path);
        if (action instanceof UpdateAction.Assign<V> assign && assign.value() instanceof Operand.Value<V> value) {
            known.put(path, value.value());
        } else if (action instanceof UpdateAction.Remove) {
            known.put(path, path.isTopLevel() ? type.absent().apply(path.root()) : values.ofNull());
        }
    }

    private static List<Path> parts(DerivedKey key) {
        return key.template().slots().stream().map(KeySlot::path).toList();
    }

    private boolean isTouched(DerivedKey key) {
        return Stream.concat(
                        parts(key).stream(),
                        key.guard() == null ? Stream.empty() : key.guard().condition().paths().stream())
                .anyMatch(input -> changed.stream().anyMatch(input::overlaps));
    }

    /** What the key still depends on. */
    private List<Path> unknown(DerivedKey key) {
        return Stream.concat(
                        parts(key).stream(),
                        key.guard() == null ? Stream.empty() : known.rest(key.guard()).paths().stream())
                .filter(path -> known.at(path) == null)
                .toList();
    }

    private void maintain(String index, List<DerivedKey> keys) {
        boolean touched = keys.stream().anyMatch(this::isTouched);
        if (!touched && !upsert) {
            return;
        }
        List<Path> unknown =
                keys.stream().flatMap(key -> unknown(key).stream()).distinct().toList();
        if (!touched && !unknown.isEmpty()) {
            return;
        }
        if (keys.stream().anyMatch(this::isLeftOut)) {
            // Another index may share the attribute and still need it.
            keys.forEach(key ->
                    keyActions.putIfAbsent(key.attribute(), new UpdateAction.Remove<>(Path.of(key.attribute()))));
            return;
        }
        for (DerivedKey key : keys) {
            if (unknown.isEmpty() || !canStay(key)) {
                rebuild(index, key, unknown);
            }
        }
    }

    /** Whether the key keeps its stored value: none of its inputs changes, and it cannot have been left out. */
    private boolean canStay(DerivedKey key) {
        return !unknown(key).isEmpty() && !isTouched(key) && alwaysIndexed(key.index());
    }

    private boolean alwaysIndexed(@Nullable String index) {
        return !upsert
                && schema.derivedKeys().stream()
                        .filter(key -> Objects.equals(key.index(), index))
                        .allMatch(key -> key.guard() == null
                                && parts(key).stream().allMatch(path -> MemberPaths.isAlwaysPresent(schema, path)));
    }

    private void rebuild(String index, DerivedKey key, List<Path> unknown) {
        if (!unknown(key).isEmpty()) {
            throw new UnknownKeyPartException("This update changes the keys of index " + index + ", and "
                    + key.attribute() + " is " + key.template()
                    + ": it must set "
                    + unknown.stream()
                            .map(path -> path.isTopLevel() ? member(path).member() : path.toString())
                            .collect(Collectors.joining(" and "))
                    + " to a given value too, or else store the whole " + schema.typeName());
        }
        List<V> parts = key.template().slots().stream()
                .map(slot -> Objects.requireNonNull(known.at(slot.path())))
                .toList();
        keyActions.put(key.attribute(), UpdateAction.assign(Path.of(key.attribute()), type.key(key.template(), parts)));
    }

    private boolean isLeftOut(DerivedKey key) {
        return (key.guard() != null && known.rest(key.guard()).isNever())
                || parts(key).stream().anyMatch(path -> type.isNull(known.at(path)));
    }

    /** A member that lives only in keys must still have one that holds it, unless it was set to null. */
    private void refuseLostMembers() {
        for (AttributeSchema member : schema.attributes()) {
            if (member.is(Trait.IN_KEY)
                    && !type.isNull(known.at(Path.of(member.name())))
                    && schema.derivedKeys().stream()
                            .filter(key -> key.holds(member.name()))
                            .allMatch(key -> key.index() != null
                                    && keyActions.get(key.attribute()) instanceof UpdateAction.Remove)) {
                throw new IllegalArgumentException("This update removes every key that holds " + member.member()
                        + " of " + schema.typeName() + "; remove that field too if its value may be lost");
            }
        }
    }

    /** A new item needs those parts of its primary key that are also attributes of their own. */
    private void storePrimaryKeyParts(List<UpdateAction<V>> sent) {
        schema.derivedKeys().stream()
                .filter(key -> key.index() == null)
                .flatMap(key -> key.template().slots().stream())
                .filter(slot -> slot.isWhole() && isOwnAttribute(slot.attribute()))
                .map(KeySlot::path)
                .distinct()
                .filter(path -> !changed.contains(path) && !schema.table().isKey(path.root()))
                .forEach(path -> sent.add(UpdateAction.assign(path, Objects.requireNonNull(known.at(path)))));
    }

    private boolean isOwnAttribute(String name) {
        AttributeSchema attribute = schema.attribute(name);
        return attribute == null || !attribute.is(Trait.IN_KEY);
    }

    private AttributeSchema member(Path path) {
        return Objects.requireNonNull(MemberPaths.at(schema, path), path::toString);
    }
}
