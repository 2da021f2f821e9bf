package dev.dynamogen.table;

import dev.dynamogen.attribute.Update;
import dev.dynamogen.attribute.Where;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.syntax.ExpressionParser;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.write.BatchWrites;
import dev.dynamogen.internal.write.ReadableResults;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.internal.write.Write;
import dev.dynamogen.internal.write.Writes;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.spi.Internals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The writes that leave an item stored, as a table, an async table and a transaction all offer them.
 *
 * <p>A write that is given the item checks its {@code @Version}, and every write raises it. When a condition does not
 * hold, the write fails with {@link ConditionFailedException}.
 *
 * @param <T> the item type
 * @param <R> what a write gives: the item as stored, a future of it, or an action for a transaction
 */
@SuppressWarnings("varargs") // The arrays of updates are only read.
abstract class ItemWrites<T, R> {
    final TypedTable<T> target;
    final Session session;

    ItemWrites(TypedTable<T> target) {
        this.target = target;
        this.session = target.session();
    }

    TableReads<T> reads() {
        return new TableReads<>(target.forCall());
    }

    Writes<T> writes() {
        return new Writes<>(target.forCall());
    }

    BatchWrites<T> batches() {
        return new BatchWrites<>(target.forCall());
    }

    abstract R make(Function<Writes<T>, Write<T>> write);

    /**
     * Stores the item, in place of any with its key. When its {@code @Version} is 1 or more, the top-level attributes that
     * its class does not map are kept.
     *
     * <p>The request is then an {@code UpdateItem}, as it is for {@code replace}. A type with {@code @OtherAttributes}
     * carries its whole row, and is always written with {@code PutItem}.
     */
    public R store(T item) {
        return make(writes -> writes.store(item, null));
    }

    /** Stores the item if what has its key meets the condition. */
    public R store(T item, Where<T> condition) {
        return make(writes -> writes.store(item, Objects.requireNonNull(condition)));
    }

    /**
     * As {@link #store(Object)}, but also erases the attributes that the item's class does not map.
     *
     * <p>It is a {@code PutItem} with the same version check.
     */
    public R overwrite(T item) {
        return make(writes -> writes.overwrite(item, null));
    }

    /** The same, if what has its key meets the condition. */
    public R overwrite(T item, Where<T> condition) {
        return make(writes -> writes.overwrite(item, Objects.requireNonNull(condition)));
    }

    /** Stores the item, and fails if its key exists. */
    public R create(T item) {
        return make(writes -> writes.create(item, null));
    }

    /** Stores the item, and fails if its key exists or the condition, which then sees no attributes, is false. */
    public R create(T item, Where<T> condition) {
        return make(writes -> writes.create(item, Objects.requireNonNull(condition)));
    }

    /**
     * Writes what differs between the item as it was read and its changed copy, at any depth, and keeps all else that the row
     * holds. It checks the {@code @Version} of {@code before}, or with none, that the values which it changes are still as
     * they were read. When nothing differs, nothing is written.
     *
     * <ul>
     *   <li>With no version, it checks each changed field, map entry or list element, or the whole list if elements
     *       come, go or move. It also checks the values that a changed index key is built from. It does not check
     *       values that were only read.
     *   <li>In a list, attributes that the class does not map move with their element. A changed element is recognised
     *       by the values that no other element had, or else by its position.
     *   <li>Values are compared as the class reads them. A row that spells one differently, such as a time with another
     *       offset, costs a second request.
     *   <li>When nothing differs but there is a condition or a transaction, it only checks.
     *   <li>With a mutable class, {@code after} must be a deep copy of {@code before}.
     * </ul>
     *
     * @throws IllegalArgumentException when the two have different primary keys
     */
    public R save(T before, T after) {
        return make(writes -> writes.save(before, after, null));
    }

    /** The same, if the condition holds. */
    public R save(T before, T after, Where<T> condition) {
        return make(writes -> writes.save(before, after, Objects.requireNonNull(condition)));
    }

    /** Stores the item, and fails unless its key exists. A {@code @CreatedAt} that is null keeps the stored time. */
    public R replace(T item) {
        return make(writes -> writes.replace(item, null));
    }

    /** Stores the item, and fails unless its key exists and the stored item meets the condition. */
    public R replace(T item, Where<T> condition) {
        return make(writes -> writes.replace(item, Objects.requireNonNull(condition)));
    }

    /** Changes the item with the key in place, and fails if there is none. */
    @SafeVarargs
    public final R update(Key<? extends T> key, Update<T>... updates) {
        return make(writes -> writes.update(key, actionsOf(List.of(updates)), false, null));
    }

    /** The same, if the condition holds. */
    @SafeVarargs
    public final R update(Key<? extends T> key, Where<T> condition, Update<T>... updates) {
        return make(
                writes -> writes.update(key, actionsOf(List.of(updates)), false, Objects.requireNonNull(condition)));
    }

    /** Changes the item in place, checking its version. */
    @SafeVarargs
    public final R update(T item, Update<T>... updates) {
        return make(writes -> writes.updateItem(item, actionsOf(List.of(updates)), null));
    }

    /** The same, if the condition holds. */
    @SafeVarargs
    public final R update(T item, Where<T> condition, Update<T>... updates) {
        return make(writes -> writes.updateItem(item, actionsOf(List.of(updates)), Objects.requireNonNull(condition)));
    }

    /** Changes the item with the key in place, and creates it if there is none. */
    @SafeVarargs
    public final R upsert(Key<? extends T> key, Update<T>... updates) {
        return make(writes -> writes.update(key, actionsOf(List.of(updates)), true, null));
    }

    /** The same, if the condition holds. */
    @SafeVarargs
    public final R upsert(Key<? extends T> key, Where<T> condition, Update<T>... updates) {
        return make(writes -> writes.update(key, actionsOf(List.of(updates)), true, Objects.requireNonNull(condition)));
    }

    /** Changes the item with a raw update expression, and fails if there is none. Names and values may be empty. */
    public R update(
            Key<? extends T> key, String expression, Map<String, String> names, Map<String, AttributeValue> values) {
        return make(writes -> writes.update(key, parse(expression, names, values), false, null));
    }

    /** Changes the item with a raw update expression, and creates it if there is none. */
    public R upsert(
            Key<? extends T> key, String expression, Map<String, String> names, Map<String, AttributeValue> values) {
        return make(writes -> writes.update(key, parse(expression, names, values), true, null));
    }

    private List<UpdateAction<AttributeValue>> actionsOf(List<Update<T>> updates) {
        List<UpdateAction<AttributeValue>> actions = new ArrayList<>(updates.size());
        updates.forEach(update -> actions.addAll(Internals.of(update)));
        return actions;
    }

    /** Parsed, so that a raw update keeps the version and derived keys right as a typed one does. */
    private List<UpdateAction<AttributeValue>> parse(
            String expression, Map<String, String> names, Map<String, AttributeValue> values) {
        ExpressionParser<AttributeValue> parser = new ExpressionParser<>(AttributeValues.MODEL, names, values);
        List<UpdateAction<AttributeValue>> actions = parser.update(expression);
        parser.finish();
        ReadableResults.check(target.type(), actions);
        return actions;
    }
}
