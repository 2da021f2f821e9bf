package dev.dynamogen.internal.write;

import dev.dynamogen.attribute.Where;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.item.StoredFacts;
import dev.dynamogen.internal.plan.ExpressionSize;
import dev.dynamogen.internal.plan.UnknownKeyPartException;
import dev.dynamogen.internal.plan.UpdateCompletion;
import dev.dynamogen.internal.request.EncodedItem;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.write.Write.Kind;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.spi.ManagedValues;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Prepares the writes of one table. Everything is encoded and checked here, before any request.
 *
 * @param <T> the item type
 */
public final class Writes<T> {
    /** The guards of so few changes are not worth counting. */
    private static final int FEW_CHANGES = 10;

    private final TypedTable<T> target;
    private final Instant now;
    private final ItemConditions<T> conditions;

    /** Writes that are made now, by the handle's clock. */
    public Writes(TypedTable<T> target) {
        this(target, target.session().clock().instant());
    }

    /** Writes whose timestamps and idea of expiry are those of this time. */
    public Writes(TypedTable<T> target, Instant now) {
        this.target = target;
        this.now = now;
        this.conditions = new ItemConditions<>(target, now);
    }

    /** Stores the item whether or not its key exists. */
    public Write<T> store(T item, @Nullable Where<T> where) {
        return whole(Kind.STORE, over(item), conditions.version(item), where);
    }

    /** Puts the item in place of all that its key holds. */
    public Write<T> overwrite(T item, @Nullable Where<T> where) {
        return whole(Kind.OVERWRITE, put(item, target.version(item)), conditions.version(item), where);
    }

    /** Puts the item if its key does not exist. */
    public Write<T> create(T item, @Nullable Where<T> where) {
        return whole(Kind.CREATE, put(item, 0), conditions.absent(), where);
    }

    /** One of these writes in a form that another server, at another time, would send too, if it is a {@code create}. */
    public Write<T> underToken(Write<T> write) {
        return write.kind() == Kind.CREATE ? write.needing(conditions.timeless(write.needs())) : write;
    }

    /** Stores the item if its key exists. A {@code @CreatedAt} that it lacks stays as it is stored. */
    public Write<T> replace(T item, @Nullable Where<T> where) {
        ItemChange<T> change = over(item);
        List<String> unset = new ItemImages<>(target.memberOf(item)).unsetCreation(item);
        return whole(
                Kind.REPLACE,
                unset.isEmpty() ? change : keepingCreation(change, item, unset, Map.of()),
                conditions.current(item),
                where);
    }

    private ItemChange<T> keepingCreation(
            ItemChange<T> change, T item, List<String> unset, Map<String, AttributeValue> row) {
        return change.assuming(WriteCondition.unchanged(unset, row), stored -> {
            T dated = new ItemImages<>(target.memberOf(item)).createdAs(item, unset, stored, now);
            return keepingCreation(over(dated), item, unset, stored);
        });
    }

    /** Writes what differs between the item as it was read and its later state. */
    public Write<T> save(T before, T after, @Nullable Where<T> where) {
        if (Objects.requireNonNull(before, "before") == after && !(before instanceof Record)) {
            throw new IllegalArgumentException(
                    "save was given one object as both states of the item, so it cannot see what changed;"
                            + " change a copy, or use modify");
        }
        return new Revision<>(target, now, before, null).to(after, where);
    }

    /** Puts the item over the given version. */
    private ItemChange<T> put(T item, long version) {
        ItemType<T> type = target.memberOf(item);
        T stored = ManagedValues.stamp(type, item, Math.incrementExact(version), now);
        // Encoding comes first, as it refuses what could not be copied, such as a value that contains itself.
        EncodedItem encoded = target.session().backend().encode(stored, type.codec());
        return ItemChange.put(type.codec().asStored(stored), encoded);
    }

    /** An item that has been stored before must not erase what a newer class wrote, unless it carries all of that itself. */
    private ItemChange<T> over(T item) {
        ItemType<T> type = target.memberOf(item);
        long version = target.version(item);
        if (version < 1 || ManagedValues.keepsOthers(type)) {
            return put(item, version);
        }
        T stored = ManagedValues.stamp(type, item, Math.incrementExact(version), now);
        Map<String, AttributeValue> row = type.codec().encode(stored);
        List<UpdateAction<AttributeValue>> actions = new ArrayList<>();
        for (String name : type.schema().storedNames()) {
            if (!target.definition().isKey(name)) {
                actions.add(RowPatch.set(Path.of(name), row.get(name)));
            }
        }
        return ItemChange.of(type.codec().asStored(stored), actions, false);
    }

    private Write<T> whole(Kind kind, ItemChange<T> change, WriteCondition needs, @Nullable Where<T> where) {
        T stored = Objects.requireNonNull(change.item());
        return write(kind, () -> target.memberOf(stored).keyOf(stored), change, needs, where);
    }

    /** Deletes whatever has the key. */
    public Write<T> remove(Key<? extends T> key, @Nullable Where<T> where) {
        return write(Kind.REMOVE, () -> key, ItemChange.none(), WriteCondition.NONE, where);
    }

    /** Deletes the item if its version is current. */
    public Write<T> removeItem(T item, @Nullable Where<T> where) {
        Key<T> key = target.memberOf(item).keyOf(item);
        return write(Kind.REMOVE, () -> key, ItemChange.none(), conditions.version(item), where);
    }

    /** Changes the item with the key, which must exist unless {@code upsert}. */
    public Write<T> update(
            Key<? extends T> key,
            List<UpdateAction<AttributeValue>> actions,
            boolean upsert,
            @Nullable Where<T> where) {
        return testable(write(
                upsert ? Kind.UPSERT : Kind.UPDATE,
                () -> key,
                GuardedUpdate.of(target.type(), completion(key, upsert).complete(actions, false)),
                upsert ? conditions.unexpired() : conditions.present(target.type()),
                where));
    }

    /** Changes the item if its version is current. That version vouches for the values that derived keys need. */
    public Write<T> updateItem(T item, List<UpdateAction<AttributeValue>> actions, @Nullable Where<T> where) {
        ItemType<T> type = target.type();
        Key<T> key = type.keyOf(item);
        ItemChange<T> change;
        try {
            change = GuardedUpdate.of(type, completion(key, false).complete(actions, target.version(item) == 0));
        } catch (UnknownKeyPartException unknown) {
            if (type.schema().attributeWith(Trait.VERSION) == null) {
                throw unknown;
            }
            Map<String, AttributeValue> image = new ItemImages<>(type).of(item);
            change = building(item, actions, image, null);
        }
        return testable(write(Kind.UPDATE, () -> key, change, conditions.current(item), where));
    }

    /** Refuses an update whose guards are too many, since DynamoDB would name a condition that the caller never wrote. */
    private static <T> Write<T> testable(Write<T> update) {
        int changes = update.change().actions().size();
        if (changes > FEW_CHANGES
                && ExpressionSize.operators(update.condition().stored()) > Limits.EXPRESSION_OPERATORS
                && ExpressionSize.operators(update.needs().stored()) <= Limits.EXPRESSION_OPERATORS) {
            throw new IllegalArgumentException("The " + update.what().get() + " makes " + changes
                    + " changes, and checking that they leave the item readable takes more than the "
                    + Limits.EXPRESSION_OPERATORS
                    + " operators that DynamoDB allows in a condition; split it into smaller updates, or use modify");
        }
        return update;
    }

    /**
     * The caller may have changed its copy of the item, and a key must follow what is stored.
     *
     * @param values the item's values, or those of the row once that has been seen
     */
    private ItemChange<T> building(
            T item,
            List<UpdateAction<AttributeValue>> actions,
            Map<String, AttributeValue> values,
            @Nullable Map<String, AttributeValue> seen) {
        ItemType<T> type = target.type();
        List<UpdateAction<AttributeValue>> complete = completion(type.keyOf(item), false)
                .complete(actions, target.version(item) == 0, all -> ActionResults.members(type, values, all));
        if (complete.stream().anyMatch(RowPatch::storesMark)) {
            throw new IllegalArgumentException(
                    "This update changes an index key of " + type.schema().typeName()
                            + " that is built from an @UnknownValue constant: it must set that attribute too");
        }
        Set<String> changed =
                complete.stream().map(action -> action.path().root()).collect(Collectors.toSet());
        Set<String> sources = KeyBasis.of(type.schema(), changed).sources();
        return GuardedUpdate.of(type, complete, seen)
                .assuming(WriteCondition.unchanged(sources, seen == null ? values : seen), stored -> {
                    Map<String, AttributeValue> read = new ItemImages<>(type).ofRow(stored);
                    return read == null ? null : building(item, actions, read, stored);
                });
    }

    private UpdateCompletion<AttributeValue> completion(Key<?> key, boolean upsert) {
        return new UpdateCompletion<>(StoredFacts.of(target.type(), now), key.attributes(), upsert);
    }

    /** Only tests the item with the key. */
    public Write<T> check(Key<? extends T> key, Where<T> where) {
        Write<T> check = write(Kind.CHECK, () -> key, ItemChange.none(), WriteCondition.NONE, where);
        // A check must have an expression, even when the condition always holds.
        return check.needs().stored().isAlways()
                ? check.needing(
                        WriteCondition.of(conditions.exists(true).or(conditions.exists(false)), "the given condition"))
                : check;
    }

    Write<T> write(
            Kind kind,
            Supplier<Key<? extends T>> key,
            ItemChange<T> change,
            WriteCondition needs,
            @Nullable Where<T> where) {
        String table = target.table();
        Supplier<String> what = () -> kind.name().toLowerCase(Locale.ROOT) + " of " + key.get() + " in " + table;
        return new Write<>(kind, what, table, target, key, change, needs.and(conditions.given(where, key)), 0);
    }
}
