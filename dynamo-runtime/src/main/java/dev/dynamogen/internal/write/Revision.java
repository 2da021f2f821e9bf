package dev.dynamogen.internal.write;

import dev.dynamogen.attribute.Where;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.spi.ManagedValues;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * An item as it was read, which is encoded at once so that the object may then be changed. It makes the write that saves
 * a later state of the item.
 *
 * @param <T> the item type
 */
@SuppressWarnings("ReferenceEquality") // Stamping gives the item itself when it has nothing to stamp.
final class Revision<T> {
    private final TypedTable<T> target;
    private final ItemType<T> type;
    private final ItemImages<T> images;
    private final Instant now;
    private final Key<? extends T> key;
    private final Key<T> ownKey;
    private final long version;
    private final WriteCondition needs;
    private final Map<String, AttributeValue> before;

    /** What saving it unchanged would store, were that to count as a write, and that as a row. */
    private final T restamped;

    private final Map<String, AttributeValue> unchanged;
    private final @Nullable Map<String, AttributeValue> row;

    /** @param row what it was read from, if that is at hand */
    Revision(TypedTable<T> target, Instant now, T item, @Nullable Map<String, AttributeValue> row) {
        this.target = target;
        this.type = target.memberOf(item);
        this.images = new ItemImages<>(type);
        this.now = now;
        this.row = row;
        this.ownKey = type.keyOf(item);
        this.key = row == null ? ownKey : Key.from(target.definition(), row);
        this.version = Math.incrementExact(ManagedValues.version(type, item));
        this.needs = new ItemConditions<>(target, now).current(item);
        this.before = images.of(item);
        this.restamped = ManagedValues.createdAs(type, ManagedValues.stamp(type, item, version, now), item);
        this.unchanged = restamped == item ? before : images.of(restamped);
    }

    /** The write that turns the item into this one. When nothing differs, it has no actions. */
    Write<T> to(T changed, @Nullable Where<T> where) {
        if (!target.memberOf(changed).schema().typeName().equals(type.schema().typeName())) {
            throw refusal("its type to " + target.memberOf(changed).schema().typeName());
        }
        T stamped = ManagedValues.stamp(type, changed, version, now);
        T item = images.unsetCreation(changed).isEmpty() ? stamped : ManagedValues.createdAs(type, stamped, restamped);
        Map<String, AttributeValue> after = images.of(item);
        if (!type.keyOf(item).equals(ownKey)) {
            throw refusal("its primary key to " + type.keyOf(item));
        }
        boolean same = ValueMerge.differing(unchanged, after).isEmpty();
        // Without a write, the version and the timestamps stay as they were read, whatever the caller gave.
        T result = !same
                ? type.codec().asStored(item)
                : (unchanged == before && item == changed)
                                || ValueMerge.differing(before, images.of(changed))
                                        .isEmpty()
                        ? type.codec().asStored(changed)
                        : type.codec().decode(before);
        Write<T> base = new Writes<>(target, now)
                .write(Write.Kind.SAVE, () -> key, ItemChange.of(result, List.of(), false), needs, where);
        return same
                ? base
                : base.with(Objects.requireNonNull(onto(base, after, row == null ? before : row, before)), 0);
    }

    private IllegalArgumentException refusal(String change) {
        return new IllegalArgumentException("Saving the " + type.schema().typeName() + " " + key + " cannot change "
                + change + "; create the new item and remove this one, in a transaction");
    }

    /**
     * The change for a row, or null when what it changes is no longer as it was read.
     *
     * @param base the write with no actions
     * @param values what the row reads as, or null when it cannot be read
     */
    private @Nullable ItemChange<T> onto(
            Write<T> base,
            Map<String, AttributeValue> after,
            Map<String, AttributeValue> stored,
            @Nullable Map<String, AttributeValue> values) {
        if (values == null) {
            return null;
        }
        T item = Objects.requireNonNull(base.change().item());
        Set<String> respelled = respelled(after, stored, values);
        RowPatch patch = new RowPatch(type.schema(), before, after, stored, respelled, false);
        if (!needs.checksVersion() && !patch.buildsOn(values)) {
            return null;
        } else if (!WriteExpressions.fit(base.with(patch.change(item, next -> null), 0))) {
            patch = new RowPatch(type.schema(), before, after, stored, respelled, true);
        }
        if (patch.wouldStoreMark()) {
            type.codec().encode(item); // It throws, and names the value.
        }
        ItemChange<T> change = patch.change(item, next -> onto(base, after, next, images.ofRow(next)));
        if (patch.coarse && !WriteExpressions.fit(base.with(change, 0))) {
            throw new IllegalArgumentException(
                    "The " + base.what().get() + " changes " + change.actions().size()
                            + " top-level attributes, which is more than DynamoDB's expressions can test and set at once; save the change in parts, or "
                            + (needs.checksVersion() ? "overwrite the item" : "give the type a @Version"));
        }
        return change;
    }

    /** The attributes that would read wrongly with the change carried into them, as a map whose keys are spelled otherwise. */
    private Set<String> respelled(
            Map<String, AttributeValue> after, Map<String, AttributeValue> stored, Map<String, AttributeValue> values) {
        if (stored == values) {
            return Set.of();
        }
        Set<String> names = ValueMerge.differing(before, after);
        names.retainAll(ValueMerge.differing(stored, values));
        if (!names.isEmpty()) {
            Map<String, AttributeValue> got = images.ofRow(ValueMerge.entries(before, after, stored));
            Map<String, AttributeValue> meant = images.ofRow(ValueMerge.entries(before, after, values));
            names.removeIf(name -> got != null && meant != null && ValueMerge.same(got.get(name), meant.get(name)));
        }
        return names;
    }
}
