package dev.dynamogen.internal.plan;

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
import dev.dynamogen.spi.schema.KeyTemplate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    private final List<UpdateAction<V>> actions;
    private final Map<String, UpdateAction<V>> keyActions = new LinkedHashMap<>();

    /** @param members what the actions leave in the members, as far as the item is at hand */
    DerivedKeyUpdate(
            TypeFacts<V> type,
            Map<String, V> key,
            boolean upsert,
            List<UpdateAction<V>> actions,
            Map<String, V> members) {
        this.type = type;
        this.values = type.values();
        this.schema = type.schema();
        this.upsert = upsert;
        this.actions = actions;
        this.known = new KnownValues<>(values, members);
        key.forEach((name, value) -> known.put(Path.of(name), value));
        for (DerivedKey derived : schema.derivedKeys()) {
            if (derived.index() == null) {
                learnParts(derived, Objects.requireNonNull(key.get(derived.attribute())));
            }
        }
        for (UpdateAction<V> action : actions) {
            Path path = action.path();
            if (action instanceof UpdateAction.Assign<V> assign && assign.value() instanceof Operand.Value<V> value) {
                known.put(path, value.value());
            } else if (action instanceof UpdateAction.Remove) {
                known.put(path, path.isTopLevel() ? type.absent().apply(path.root()) : values.ofNull());
            }
        }
    }

    private void learnParts(DerivedKey derived, V key) {
        KeyTemplate template = derived.template();
        if (values.isKnown(key) && values.meets(key, given -> template.parse(values.string(given)) == null)) {
            throw new IllegalArgumentException(values.string(key) + " is not a valid key of " + schema.typeName()
                    + ", whose " + derived.attribute() + " is " + template);
        }
        for (int i = 0; i < template.slots().size(); i++) {
            int index = i;
            KeySlot slot = template.slots().get(i);
            Function<V, String> part = given -> Objects.requireNonNull(template.parse(values.string(given)))[index];
            if (!slot.spreads()) {
                StoredType stored = member(slot.path()).shape().type() == StoredType.N ? StoredType.N : StoredType.S;
                known.put(
                        slot.path(),
                        values.isKnown(key)
                                ? values.derive(List.of(key), given -> values.of(stored, part.apply(given.get(0))))
                                : key);
            }
            for (UpdateAction<V> action : actions) {
                // The key does not hold the whole attribute of a bucket, a shard or a nested member, so that may be
                // set.
                if (!slot.isWhole()
                        && slot.path().overlaps(action.path())
                        && !keeps(
                                action, slot, key, (given, text) -> template.agrees(index, part.apply(given), text))) {
                    throw new IllegalArgumentException("An update can set " + action.path() + " of "
                            + schema.typeName() + " only to a given value that keeps " + slot
                            + " in its primary key as it is; store a new item and remove this one");
                }
            }
        }
    }

    /** Whether the action gives the slot a value whose text agrees with the primary key. */
    private boolean keeps(UpdateAction<V> action, KeySlot slot, V key, BiPredicate<V, String> agrees) {
        Operand<V> operand = action instanceof UpdateAction.Assign<V> assign ? assign.value() : null;
        if (operand instanceof Operand.IfNotExists<V> call && call.path().equals(action.path())) {
            operand = call.fallback();
        }
        KnownValues<V> after = new KnownValues<>(values, Map.of());
        if (operand instanceof Operand.Value<V> given) {
            after.put(action.path(), given.value());
        }
        V value = after.at(slot.path());
        if (value == null || type.isNull(value)) {
            return false;
        } else if (!values.isKnown(value) || !values.isKnown(key)) {
            return true;
        }
        V outcome = values.derive(
                List.of(key, value), given -> values.ofBoolean(agrees.test(given.get(0), type.text(given.get(1)))));
        return values.meets(outcome, values::bool);
    }

    /** The actions to send. */
    List<UpdateAction<V>> keepRight() {
        schema.derivedKeys().stream()
                .map(DerivedKey::index)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(this::maintain);
        refuseLostMembers();
        List<UpdateAction<V>> sent = new ArrayList<>(actions);
        if (upsert) {
            storePrimaryKeyParts(sent);
        }
        sent.removeIf(action -> MemberPaths.isInKey(schema, action.path().root()));
        sent.addAll(keyActions.values());
        sent.removeIf(action -> schema.table().isKey(action.path().root()));
        return sent;
    }

    private static Stream<Path> parts(DerivedKey key) {
        return key.template().slots().stream().map(KeySlot::path);
    }

    private boolean isTouched(DerivedKey key) {
        return Stream.concat(
                        parts(key), key.guard() == null ? Stream.empty() : key.guard().condition().paths().stream())
                .anyMatch(input -> actions.stream().anyMatch(action -> input.overlaps(action.path())));
    }

    /** What the key still depends on. */
    private Stream<Path> unknown(DerivedKey key) {
        return Stream.concat(
                        parts(key), key.guard() == null ? Stream.empty() : known.rest(key.guard()).paths().stream())
                .filter(path -> known.at(path) == null);
    }

    private void maintain(String index) {
        List<DerivedKey> keys = schema.derivedKeys().stream()
                .filter(key -> index.equals(key.index()))
                .toList();
        if (keys.stream().noneMatch(this::isTouched)
                && (!upsert || keys.stream().flatMap(this::unknown).findAny().isPresent())) {
            return;
        }
        boolean leftOut = keys.stream().anyMatch(this::isLeftOut);
        for (DerivedKey key : keys) {
            Path path = Path.of(key.attribute());
            if (leftOut) {
                // Another index may share the attribute and still need it.
                keyActions.putIfAbsent(key.attribute(), new UpdateAction.Remove<>(path));
            } else if (unknown(key).findAny().isEmpty()) {
                List<V> parts = parts(key)
                        .map(part -> Objects.requireNonNull(known.at(part)))
                        .toList();
                keyActions.put(key.attribute(), UpdateAction.assign(path, type.key(key.template(), parts)));
            } else if (upsert || isTouched(key) || !keys.stream().allMatch(this::isAlwaysStored)) {
                throw new UnknownKeyPartException("This update changes the keys of index " + index + ", and "
                        + key.attribute() + " is " + key.template()
                        + ": it must set "
                        + keys.stream()
                                .flatMap(this::unknown)
                                .distinct()
                                .map(input -> input.isTopLevel() ? member(input).member() : input.toString())
                                .collect(Collectors.joining(" and "))
                        + " to a given value too, or else store the whole " + schema.typeName());
            }
        }
    }

    /** Whether the key cannot have been left out, so that it can keep its stored value while its inputs do. */
    private boolean isAlwaysStored(DerivedKey key) {
        return key.guard() == null && parts(key).allMatch(path -> MemberPaths.isAlwaysPresent(schema, path));
    }

    private boolean isLeftOut(DerivedKey key) {
        return (key.guard() != null && known.rest(key.guard()).isNever())
                || parts(key).anyMatch(path -> type.isNull(known.at(path)));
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
                .filter(KeySlot::isWhole)
                .map(KeySlot::path)
                .distinct()
                .forEach(path -> sent.add(UpdateAction.assign(path, Objects.requireNonNull(known.at(path)))));
    }

    private AttributeSchema member(Path path) {
        return Objects.requireNonNull(MemberPaths.at(schema, path), path::toString);
    }
}
