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
import dev.dynamogen.spi.schema.TypeMarker;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Checks the caller's update actions, and adds those that keep the version, timestamps, type and derived keys right.
 *
 * @param <V> the type of the values
 */
public final class UpdateCompletion<V> {

    private final TypeFacts<V> type;
    private final ItemSchema schema;
    private final ValueModel<V> values;
    private final Map<String, V> key;
    private final boolean upsert;

    /** For an update of the item with this primary key, which an {@code upsert} may create. */
    public UpdateCompletion(TypeFacts<V> type, Map<String, V> key, boolean upsert) {
        this.type = type;
        this.schema = type.schema();
        this.values = type.values();
        this.key = key;
        this.upsert = upsert;
    }

    /**
     * The actions to send.
     *
     * @param first whether no version can be stored yet
     * @throws IllegalArgumentException when the given ones would leave something wrong
     */
    public List<UpdateAction<V>> complete(List<UpdateAction<V>> given, boolean first) {
        return complete(given, first, actions -> Map.of());
    }

    /** The same, where derived keys may also be built from the members that the function knows to be left by all the actions. */
    public List<UpdateAction<V>> complete(
            List<UpdateAction<V>> given, boolean first, Function<List<UpdateAction<V>>, Map<String, V>> members) {
        if (!schema.members().isEmpty()) {
            throw new IllegalArgumentException(
                    "An update must know the item's type to keep its keys and version right: use the table of one of the permitted types of "
                            + schema.typeName());
        }
        for (int i = 0; i < given.size(); i++) {
            check(given.get(i).path(), given.subList(0, i));
            checkValue(given.get(i));
        }
        List<UpdateAction<V>> actions = new ArrayList<>(given);
        for (AttributeSchema attribute : schema.attributes()) {
            if (attribute.is(Trait.VERSION)) {
                actions.add(raise(Path.of(attribute.name()), first));
            } else if (attribute.is(Trait.UPDATED_AT)) {
                actions.add(UpdateAction.assign(
                        Path.of(attribute.name()), type.time().apply(attribute.name())));
            } else if (upsert && attribute.is(Trait.CREATED_AT) && isLeftOpen(attribute, given)) {
                Path path = Path.of(attribute.name());
                actions.add(new UpdateAction.Assign<>(
                        path,
                        new Operand.IfNotExists<>(
                                path, new Operand.Value<>(type.time().apply(attribute.name())))));
            } else if (upsert && attribute.is(Trait.REQUIRED) && isLeftOpen(attribute, given)) {
                throw new IllegalArgumentException("An upsert may create the " + schema.typeName()
                        + ", so it must set the required " + attribute.member() + " (setIfAbsent keeps a stored one)");
            }
        }
        TypeMarker marker = schema.marker();
        if (upsert && marker != null && marker.value() != null) {
            actions.add(UpdateAction.assign(Path.of(marker.attribute()), values.ofString(marker.value())));
        }
        return schema.derivedKeys().isEmpty()
                ? actions
                : new DerivedKeyUpdate<>(type, key, upsert, actions, members.apply(actions)).keepRight();
    }

    /** An item from before the type had a version counts as 0. */
    private UpdateAction<V> raise(Path version, boolean first) {
        Operand<V> one = new Operand.Value<>(values.ofNumber(BigDecimal.ONE));
        Operand<V> stored = new Operand.IfNotExists<>(version, new Operand.Value<>(values.ofNumber(BigDecimal.ZERO)));
        return new UpdateAction.Assign<>(version, first ? one : new Operand.Arithmetic<>(stored, false, one));
    }

    /** Whether neither the primary key nor the actions give the attribute a value. */
    private boolean isLeftOpen(AttributeSchema attribute, List<UpdateAction<V>> actions) {
        return !isInPrimaryKey(attribute.name())
                && actions.stream().noneMatch(action -> action.path().root().equals(attribute.name()));
    }

    private void check(Path path, List<UpdateAction<V>> earlier) {
        for (UpdateAction<V> other : earlier) {
            if (other.path().overlaps(path)) {
                throw new IllegalArgumentException(
                        "One update cannot change both " + other.path() + " and " + path + "; keep one of the changes");
            }
        }
        String name = path.root();
        AttributeSchema attribute = schema.attribute(name);
        TypeMarker marker = schema.marker();
        if (isInPrimaryKey(name)) {
            throw cannotChange(name, "it is part of the primary key; store a new item and remove this one");
        } else if (schema.derivedKey(name) != null
                || (marker != null && marker.attribute().equals(name))) {
            throw cannotChange(
                    name, "every write builds it from the item's type and fields; change those fields instead");
        } else if (attribute != null && (attribute.is(Trait.VERSION) || attribute.is(Trait.UPDATED_AT))) {
            throw cannotChange(name, "every write sets it; leave it out");
        }
    }

    private void checkValue(UpdateAction<V> action) {
        Path path = action.path();
        AttributeSchema member = MemberPaths.at(schema, path);
        Operand<V> value = action instanceof UpdateAction.Assign<V> assign
                ? assign.value()
                : action instanceof UpdateAction.Add<V> add
                                && member != null
                                && member.shape().type() == StoredType.N
                        ? add.asSum()
                        : null;
        boolean emptied = action instanceof UpdateAction.Remove<V>
                || (value instanceof Operand.Value<V> given && type.isNull(given.value()));
        String objection = emptied && member != null && member.is(Trait.REQUIRED)
                ? path + " is required, so it cannot be removed, set to NULL or left an empty set"
                : value instanceof Operand.Arithmetic<V> sum ? Sum.objection(type, path, sum) : null;
        if (objection != null) {
            throw new UnfitUpdateException(path, objection);
        }
    }

    private boolean isInPrimaryKey(String name) {
        for (DerivedKey derived : schema.derivedKeys()) {
            if (derived.index() == null && derived.holds(name)) {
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
