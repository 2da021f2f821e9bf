package dev.dynamogen.internal.write;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.ConditionEvaluator;
import dev.dynamogen.internal.item.Expiry;
import dev.dynamogen.internal.query.QuerySpec;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.query.Query;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.spi.ManagedValues;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A table, as one item type sees it.
 *
 * @param session the handle's session
 * @param type the item type
 * @param declaredName the table's declared name
 * @param onUnreadable takes the rows that a read cannot decode; null to throw
 * @param progress is told how many items long work has dealt with
 * @param <T> the item type
 */
public record TypedTable<T>(
        Session session,
        ItemType<T> type,
        String declaredName,
        Set<Option> options,
        @Nullable Consumer<? super MappingException> onUnreadable,
        @Nullable LongConsumer progress) {

    /** What the table's method of the same name switches on. */
    public enum Option {
        CONSISTENT_READ,
        INCLUDE_EXPIRED,
        AT_LEAST_ONCE,
        UNCHECKED_BATCHES
    }

    /** The table with nothing switched on. */
    public TypedTable(Session session, ItemType<T> type, String declaredName) {
        this(session, type, declaredName, Set.of(), null, null);
    }

    /** The deployed name. */
    public String table() {
        return session.tableName(declaredName);
    }

    /** The table's keys and indexes. */
    public TableDefinition definition() {
        return type.schema().table();
    }

    /** The same table for one call, under the name that it has now. */
    public TypedTable<T> forCall() {
        return new TypedTable<>(session.forCall(declaredName), type, declaredName, options, onUnreadable, progress);
    }

    /** The same table with this handler for unreadable rows, or with none. */
    public TypedTable<T> handling(@Nullable Consumer<? super MappingException> handler) {
        return new TypedTable<>(session, type, declaredName, options, handler, progress);
    }

    /** The same table with this listener. */
    public TypedTable<T> reporting(LongConsumer listener) {
        return new TypedTable<>(
                session, type, declaredName, options, onUnreadable, Objects.requireNonNull(listener, "listener"));
    }

    /** The same table with the option switched on. */
    public TypedTable<T> with(Option option) {
        Set<Option> more = EnumSet.of(option);
        more.addAll(options);
        return new TypedTable<>(session, type, declaredName, more, onUnreadable, progress);
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    /** A query of the table with no condition. */
    public Query<T> query() {
        QuerySpec<T> spec = new QuerySpec<>(session, type, declaredName);
        spec.atLeastOnce = has(Option.AT_LEAST_ONCE);
        spec.onUnreadable = onUnreadable;
        spec.consistent = has(Option.CONSISTENT_READ);
        spec.includeExpired = has(Option.INCLUDE_EXPIRED);
        spec.progress = progress;
        return new Query<>(spec);
    }

    /** Decodes the table's rows. */
    public StoredRows rows() {
        return new StoredRows(table(), definition(), onUnreadable);
    }

    /** Reads the items that DynamoDB returns, so that a failure names the table and the key. */
    public ItemCodec<T> codec() {
        return rows().codec(type.codec());
    }

    /** The attribute by which expired items are hidden, or null when none are. */
    public @Nullable String hidingBy() {
        String expiry = definition().timeToLive();
        return expiry == null || has(Option.INCLUDE_EXPIRED) ? null : expiry;
    }

    /** Whether the item counts as present. */
    public boolean shows(T item) {
        return hidingBy() == null
                || !Expiry.isDue(
                        ManagedValues.expiry(memberOf(item), item),
                        session.clock().instant());
    }

    /** Whether the stored item counts as absent. */
    public boolean hasExpired(Map<String, AttributeValue> stored) {
        String expiry = hidingBy();
        return expiry != null
                && new ConditionEvaluator<>(AttributeValues.MODEL)
                        .test(Expiry.due(expiry, session.clock().instant()), stored);
    }

    /** The items that count as present among {@linkplain StoredRows attempts} to read them. An expired row need not be readable. */
    public List<T> shown(List<?> attempts) {
        String expiry = hidingBy();
        if (expiry == null) {
            return rows().readable(attempts);
        }
        List<T> items = rows().readable(attempts.stream()
                .filter(attempt -> !(attempt instanceof MappingException failure && hasExpired(failure.item())))
                .toList());
        return items.stream().filter(this::shows).toList();
    }

    long version(T item) {
        return ManagedValues.version(memberOf(item), item);
    }

    /** The item's own type, which in a single table is not the sealed one. */
    @SuppressWarnings("unchecked") // It is only ever given this item.
    public ItemType<T> memberOf(T item) {
        return (ItemType<T>) type.memberOf(Objects.requireNonNull(item, "item"));
    }
}
