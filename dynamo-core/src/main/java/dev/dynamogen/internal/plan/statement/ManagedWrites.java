package dev.dynamogen.internal.plan.statement;

import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.plan.KnownValues;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.TypeFacts;
import dev.dynamogen.internal.plan.UpdateCompletion;
import dev.dynamogen.internal.syntax.Refusal;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Adds to an {@code INSERT} or an {@code UPDATE} what its item type keeps up itself, as the typed updates do.
 *
 * @param <V> the type of the values
 */
final class ManagedWrites<V> {
    private final TypeFacts<V> type;
    private final ItemSchema schema;
    private final ValueModel<V> values;
    private final Statement<V> statement;

    ManagedWrites(TypeFacts<V> type, Statement<V> statement) {
        this.type = type;
        this.schema = type.schema();
        this.values = type.values();
        this.statement = statement;
    }

    /** An {@code INSERT}'s item, with the attributes of its primary key that are built from its members. */
    List<UpdateAction<V>> withPrimaryKey() {
        Map<String, V> item = statement.assigned();
        List<UpdateAction<V>> actions = new ArrayList<>(statement.actions());
        for (UpdateAction<V> action : actions) {
            if (schema.derivedKey(action.path().root()) != null) {
                throw refuse(Refusal.GIVEN_DERIVED_KEY, action.path(), action.path(), schema.typeName());
            }
        }
        List<String> missing = schema.attributes().stream()
                .filter(member -> member.is(Trait.REQUIRED)
                        && !item.containsKey(member.name())
                        && !schema.table().isKey(member.name())
                        && !isStamped(member))
                .map(AttributeSchema::name)
                .toList();
        if (!missing.isEmpty() && schema.members().isEmpty()) {
            throw refuse(Refusal.LACKS_REQUIRED, statement, String.join(" and ", missing), schema.typeName());
        }
        for (DerivedKey key : schema.derivedKeys()) {
            if (key.index() == null) {
                List<V> parts = key.template().slots().stream()
                        .map(slot -> Objects.requireNonNullElse(
                                new KnownValues<>(values, item).at(slot.path()), values.ofNull()))
                        .toList();
                actions.add(UpdateAction.assign(Path.of(key.attribute()), type.key(key.template(), parts)));
            }
        }
        return actions;
    }

    /** The actions of an {@code INSERT} that has its primary key. */
    List<UpdateAction<V>> insert() {
        Map<String, V> key = new LinkedHashMap<>(statement.assigned());
        key.keySet().removeIf(name -> !schema.table().isKey(name));
        Set<String> fixed = new HashSet<>(key.keySet());
        Set<String> absent = new LinkedHashSet<>();
        for (DerivedKey derived : schema.derivedKeys()) {
            if (derived.index() == null) {
                derived.inputs().stream().filter(derived::holds).forEach(fixed::add);
            } else {
                absent.addAll(derived.inputs());
            }
        }
        absent.removeIf(name ->
                statement.assigned().containsKey(name) || isStamped(Objects.requireNonNull(schema.attribute(name))));
        List<UpdateAction<V>> given = given();
        given.removeIf(action -> fixed.contains(action.path().root()));
        absent.forEach(name -> given.add(new UpdateAction.Remove<>(Path.of(name))));
        AttributeSchema created = schema.attributeWith(Trait.CREATED_AT);
        if (created != null && !statement.assigned().containsKey(created.name())) {
            given.add(UpdateAction.assign(Path.of(created.name()), type.time().apply(created.name())));
        }
        List<UpdateAction<V>> item = new ArrayList<>();
        key.forEach((name, value) -> item.add(UpdateAction.assign(Path.of(name), value)));
        for (UpdateAction<V> action : new UpdateCompletion<>(type, key, true).complete(given, true)) {
            if (!(action instanceof UpdateAction.Remove<V>)) {
                item.add(action);
            }
        }
        return item;
    }

    /** The actions of an {@code UPDATE} whose condition names its item. */
    List<UpdateAction<V>> update() {
        Map<String, V> key =
                ItemMatch.of(statement.where(), schema.table()::isKey, values).key();
        List<UpdateAction<V>> actions = new UpdateCompletion<>(type, key, false).complete(given(), false);
        if (actions.isEmpty()) {
            throw refuse(Refusal.IDLE_UPDATE, statement);
        }
        return actions;
    }

    /** What the statement says, without what storing the item would leave out, and without the version's own step. */
    private List<UpdateAction<V>> given() {
        List<UpdateAction<V>> given = new ArrayList<>();
        for (UpdateAction<V> action : statement.actions()) {
            Path path = action.path();
            V value =
                    action instanceof UpdateAction.Assign<V> assign && assign.value() instanceof Operand.Value<V> plain
                            ? plain.value()
                            : null;
            if (value != null && path.isTopLevel() && isLeftOut(path, value)) {
                given.add(new UpdateAction.Remove<>(path));
            } else if (!isIdle(action)) {
                given.add(action);
            }
        }
        return given;
    }

    private boolean isIdle(UpdateAction<V> action) {
        if (action instanceof UpdateAction.Assign<V> assign) {
            Operand<V> one = new Operand.Value<>(values.ofNumber(BigDecimal.ONE));
            Operand<V> usual = statement.verb() == Statement.Verb.INSERT
                    ? one
                    : new Operand.Arithmetic<>(new Operand.Stored<>(action.path()), false, one);
            return has(action.path(), Trait.VERSION) && assign.value().equals(usual);
        }
        return (action instanceof UpdateAction.Add<V> add && type.isNull(add.value()))
                || (action instanceof UpdateAction.Delete<V> delete && type.isNull(delete.value()));
    }

    private static boolean isStamped(AttributeSchema member) {
        return member.is(Trait.VERSION) || member.is(Trait.CREATED_AT) || member.is(Trait.UPDATED_AT);
    }

    private boolean has(Path path, Trait trait) {
        AttributeSchema member = MemberPaths.at(schema, path);
        return member != null && member.is(trait);
    }

    /** An empty set, which comes as {@code NULL}, is no attribute; nor is an index's key that is null. */
    private boolean isLeftOut(Path path, V value) {
        if (schema.table().indexes().stream().anyMatch(index -> index.isKey(path.root()))) {
            return type.isNull(value);
        }
        AttributeSchema member = schema.attribute(path.root());
        StoredType stored = member == null ? null : member.shape().type();
        return type.isNull(value) && stored != null && stored.isSet() && !has(path, Trait.WRITES_NULL);
    }

    /** The first path that the statement changes and that the type's own upkeep concerns, or else the statement. */
    Object culprit() {
        for (UpdateAction<V> action : statement.actions()) {
            String name = action.path().root();
            AttributeSchema member = schema.attribute(name);
            if (member == null
                    || isStamped(member)
                    || schema.derivedKeys().stream()
                            .anyMatch(key -> key.inputs().contains(name))) {
                return action.path();
            }
        }
        return statement;
    }

    private RefusedException refuse(Refusal refusal, Object part, Object... details) {
        return refusal.at(statement.positions().of(part), details);
    }
}
