package dev.dynamogen.table;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.attribute.Where;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.write.Modification;
import dev.dynamogen.internal.write.Rewrite;
import dev.dynamogen.internal.write.SingleWrite;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.internal.write.TypedTable.Option;
import dev.dynamogen.internal.write.Write;
import dev.dynamogen.internal.write.Writes;
import dev.dynamogen.item.Key;
import dev.dynamogen.query.PartialQuery;
import dev.dynamogen.query.Query;
import dev.dynamogen.result.BatchIncompleteException;
import dev.dynamogen.result.ItemNotFoundException;
import dev.dynamogen.result.Items;
import dev.dynamogen.result.OutcomeUnknownException;
import dev.dynamogen.result.Page;
import dev.dynamogen.spi.Relation;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;

/**
 * The items of one type in one table, from the generated {@code on(db)}. Immutable and thread-safe.
 *
 * <p>A write that is given the item checks its {@code @Version}, and every write raises it. A write whose condition is
 * false throws {@code ConditionFailedException}. The item that a write returns equals what a load then gives, except
 * that the {@code @Ignore} fields of a given item are carried over. If the write was made but the returned item cannot
 * be read, {@link MappingException#wasWritten()} is true.
 *
 * <p>Batches are split into requests of 25 writes or 100 keys, and into smaller ones when a request could pass 16 MB.
 * What DynamoDB leaves unprocessed is sent again after a jittered wait, which doubles from 25 ms to 1 s while that goes
 * on. A reply that was cut short only for its size is followed at once. A batch gives up after eight attempts in a row
 * that get nothing done. A batch write cannot check a {@code @Version}, so it throws for such a type unless
 * {@link #uncheckedBatches} is called.
 *
 * <p>A raw query or scan is refused if it would return only parts of items, through a projection or through an index
 * that holds only some attributes.
 *
 * @param <T> the item type
 */
public final class Table<T> extends TableUpkeep<T> {
    /** Applications get one from a generated table class's {@code on(db)}. */
    public Table(TypedTable<T> target) {
        super(target);
    }

    @Override
    T make(Function<Writes<T>, Write<T>> write) {
        return session.run(SingleWrite.stored(write.apply(writes())));
    }

    /** The same table, without blocking. */
    public AsyncTable<T> async() {
        return new AsyncTable<>(target);
    }

    /** The deployed name. */
    public String name() {
        return target.table();
    }

    /** Makes actions on this table for transactions. */
    public TableActions<T> actions() {
        return new TableActions<>(target);
    }

    /** The same table, with strongly consistent reads. */
    public Table<T> consistentRead() {
        return new Table<>(target.with(Option.CONSISTENT_READ));
    }

    /** The same table, where items whose time to live has ended count as present until DynamoDB deletes them. */
    public Table<T> includeExpired() {
        return new Table<>(target.with(Option.INCLUDE_EXPIRED));
    }

    /**
     * The same table, whose reads give each row that they cannot decode to the handler, and go on without it. {@link
     * #load} and the writes still throw.
     *
     * <ul>
     *   <li>{@code find}, and {@code get} in a read transaction, give nothing for the row.
     *   <li>{@code limit}, {@code page} and {@code getFirst} count only readable rows. Only one page of a query reports
     *       the row.
     *   <li>{@code select} reports a row when a selected attribute cannot be decoded. Without a handler, the partial
     *       row's {@code get} throws.
     *   <li>{@code count} reads and decodes the rows, and counts the readable ones. Without a handler it counts all
     *       that match.
     *   <li>{@code deleteAll} leaves the row in place. Without a handler it deletes all that match.
     * </ul>
     *
     * <p>One read gives the handler each row once, and never from two threads at a time. What the handler throws ends
     * the read. In async calls it runs on the SDK's threads, so it should not block. A row that was only read ahead,
     * past a limit or the end of a page, is neither thrown nor reported, and nor is an expired one.
     */
    public Table<T> onUnreadable(Consumer<? super MappingException> handler) {
        return new Table<>(target.handling(Objects.requireNonNull(handler, "handler")));
    }

    /**
     * The same table, where the SDK sends any write again when its reply is lost. A sum can then be added twice, and a
     * write that was made can be reported as refused.
     *
     * <p>The writes of {@link #modify} and {@link #rewrite} are still never sent twice.
     */
    public Table<T> atLeastOnce() {
        return new Table<>(target.with(Option.AT_LEAST_ONCE));
    }

    /** The same table, where batches write versioned items although they cannot check the version. */
    public Table<T> uncheckedBatches() {
        return new Table<>(target.with(Option.UNCHECKED_BATCHES));
    }

    /**
     * The same table, whose batches, streams, queries, rewrites, audits and backfills tell the listener after each reply how many items
     * they have dealt with so far. It is called by one thread at a time.
     */
    public Table<T> onProgress(LongConsumer listener) {
        return new Table<>(target.reporting(listener));
    }

    /** Starts a query with no condition. */
    public Query<T> all() {
        return target.query();
    }

    /** Starts a query with this condition. */
    public Query<T> where(Where<T> condition) {
        return all().where(condition);
    }

    /** Starts a query with a condition whose attribute and operator arrive at run time, and are checked now. */
    public Query<T> where(String attribute, String operator, @Nullable Object value) {
        return all().where(attribute, operator, value);
    }

    /** Starts a query that reads only these attributes. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final PartialQuery<T> select(Attr<T, ?>... attributes) {
        return all().select(attributes);
    }

    /** Starts a query that loads these relations with its items. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final Query<T> with(Relation<T>... relations) {
        return all().with(relations);
    }

    /** The item with the key, or empty. */
    public Optional<T> find(Key<? extends T> key) {
        return session.run(reads().find(key));
    }

    /**
     * The item with the key.
     *
     * @throws ItemNotFoundException when there is none
     */
    public T load(Key<? extends T> key) {
        return session.run(reads().load(key));
    }

    /**
     * The items that have these keys, in no particular order. A key may be repeated, or match nothing.
     *
     * <p>An item whose key is repeated is returned once.
     *
     * @throws BatchIncompleteException when DynamoDB keeps leaving keys unprocessed
     */
    public List<T> loadAll(Collection<? extends Key<? extends T>> keys) {
        return session.run(reads().loadAll(keys));
    }

    /** As {@link #loadAll}, but returns unprocessed keys rather than asking for them again. */
    public PartialLoad<T> tryLoadAll(Collection<? extends Key<? extends T>> keys) {
        return session.run(reads().tryLoadAll(keys));
    }

    /**
     * Loads the item, applies the function and {@linkplain #save saves} the result, and starts again when another write came
     * between, for up to 30 seconds. The function may be called several times, but takes effect at most once. It may change
     * the object that it is given.
     *
     * @return the item as it is now stored
     * @throws ItemNotFoundException when there is no such item
     * @throws OutcomeUnknownException when a reply was lost, and the change may have been made
     */
    public T modify(Key<? extends T> key, UnaryOperator<T> change) {
        return session.run(Modification.of(target, key, change));
    }

    /**
     * Scans the table and does {@link #modify} on each item of this type, several at a time, so the function must be
     * thread-safe. It stops at the first failure. To be run again, the function must leave a rewritten item as it is.
     *
     * <p>On a table with {@link #onUnreadable}, rows that cannot be decoded go to the handler and do not stop it.
     *
     * @return how many items it changed
     */
    public long rewrite(UnaryOperator<T> change) {
        return session.run(Rewrite.of(target, change));
    }

    /** Stores the item, and returns the one that it replaced. */
    public Optional<T> storeReturning(T item) {
        return session.run(SingleWrite.previous(writes().store(item, null)));
    }

    /** Stores the item if the condition holds, and returns the one that it replaced. */
    public Optional<T> storeReturning(T item, Where<T> condition) {
        return session.run(SingleWrite.previous(writes().store(item, Objects.requireNonNull(condition))));
    }

    /** Removes the item with the key, if there is one. */
    public void remove(Key<? extends T> key) {
        session.run(SingleWrite.made(writes().remove(key, null)));
    }

    /** Removes the item with the key if it meets the condition. */
    public void remove(Key<? extends T> key, Where<T> condition) {
        session.run(SingleWrite.made(writes().remove(key, Objects.requireNonNull(condition))));
    }

    /**
     * Removes the item, checking its version.
     *
     * <p>A missing item is no error, unless a version is checked.
     */
    public void remove(T item) {
        session.run(SingleWrite.made(writes().removeItem(item, null)));
    }

    /** Removes the item if it meets the condition, checking its version. */
    public void remove(T item, Where<T> condition) {
        session.run(SingleWrite.made(writes().removeItem(item, Objects.requireNonNull(condition))));
    }

    /** Removes the item with the key, if there is one, and returns it. */
    public Optional<T> removeReturning(Key<? extends T> key) {
        return session.run(SingleWrite.previous(writes().remove(key, null)));
    }

    /** Removes the item with the key if it meets the condition, and returns it. */
    public Optional<T> removeReturning(Key<? extends T> key, Where<T> condition) {
        return session.run(SingleWrite.previous(writes().remove(key, Objects.requireNonNull(condition))));
    }

    /** Removes the item, checking its version, and returns it. */
    public Optional<T> removeReturning(T item) {
        return session.run(SingleWrite.previous(writes().removeItem(item, null)));
    }

    /** Removes the item if it meets the condition, checking its version, and returns it. */
    public Optional<T> removeReturning(T item, Where<T> condition) {
        return session.run(SingleWrite.previous(writes().removeItem(item, Objects.requireNonNull(condition))));
    }

    /**
     * Stores the items in batches. All are encoded before the first request, and of two with one key the last wins.
     *
     * @throws BatchIncompleteException with the items that are left, when not all could be stored
     */
    public void storeAll(Iterable<? extends T> items) {
        session.run(batches().store(items, true));
    }

    /**
     * Stores the items of a stream of any length, and holds only a few of them at a time. Of two with one key the last wins.
     * It does not close the stream.
     *
     * @return how many items the stream had
     * @throws BatchIncompleteException when an item, the stream or a request fails, with how far it got
     */
    public long storeStream(Stream<? extends T> items) {
        return session.run(batches().storeStream(items));
    }

    /** As {@link #storeAll}, but returns unprocessed items rather than sending them again. */
    public List<T> tryStoreAll(Iterable<? extends T> items) {
        return session.run(batches().store(items, false));
    }

    /**
     * Removes the items with these keys in batches.
     *
     * @throws BatchIncompleteException with the keys that are left, when not all could be removed
     */
    public void removeAll(Collection<? extends Key<? extends T>> keys) {
        session.run(batches().remove(keys));
    }

    /** Removes the items in batches, by their keys. */
    public void removeAll(Iterable<? extends T> items) {
        session.run(batches().removeItems(items));
    }

    /** The items that a raw, unchecked key condition selects. Reserved words need aliases in {@code names}. */
    public Items<T> query(String keyCondition, Map<String, String> names, Map<String, AttributeValue> values) {
        return query(TableReads.keyCondition(keyCondition, names, values));
    }

    /** The items of a raw query, set up on the SDK's builder; the table name is supplied. */
    public Items<T> query(Consumer<QueryRequest.Builder> request) {
        return new Items<>(session, reads().queryAll(request));
    }

    /** The first page of a raw key condition, in exactly one request. */
    public Page<T> queryPage(String keyCondition, Map<String, String> names, Map<String, AttributeValue> values) {
        return session.run(reads().queryPage(TableReads.keyCondition(keyCondition, names, values)));
    }

    /** One page of a raw query, in exactly one request. */
    public Page<T> queryPage(Consumer<QueryRequest.Builder> request) {
        return session.run(reads().queryPage(request));
    }

    /** Every item. */
    public Items<T> scan() {
        return scan(request -> {});
    }

    /** The items of one of {@code total} segments, numbered from 0, which can be scanned side by side. */
    public Items<T> scan(int segment, int total) {
        return scan(request -> request.segment(segment).totalSegments(total));
    }

    /** The items of a raw scan, set up on the SDK's builder; the table name is supplied. */
    public Items<T> scan(Consumer<ScanRequest.Builder> request) {
        return new Items<>(session, reads().scanAll(request));
    }

    /** The first page of a scan, in exactly one request. */
    public Page<T> scanPage() {
        return session.run(reads().scanPage(request -> {}));
    }

    /** One page of a raw scan, in exactly one request. */
    public Page<T> scanPage(Consumer<ScanRequest.Builder> request) {
        return session.run(reads().scanPage(request));
    }
}
