package dev.dynamogen.table;

import dev.dynamogen.admin.AuditReport;
import dev.dynamogen.admin.BackfillReport;
import dev.dynamogen.admin.Finding;
import dev.dynamogen.attribute.Attr;
import dev.dynamogen.attribute.Where;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.admin.Audit;
import dev.dynamogen.internal.admin.Backfill;
import dev.dynamogen.internal.admin.TableMigration;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.write.Modification;
import dev.dynamogen.internal.write.Rewrite;
import dev.dynamogen.internal.write.SingleWrite;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.internal.write.TypedTable.Option;
import dev.dynamogen.internal.write.Write;
import dev.dynamogen.internal.write.Writes;
import dev.dynamogen.item.Key;
import dev.dynamogen.query.AsyncPartialQuery;
import dev.dynamogen.query.AsyncQuery;
import dev.dynamogen.result.AsyncItems;
import dev.dynamogen.result.Page;
import dev.dynamogen.spi.Relation;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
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
 * A {@link Table} on the async client: each method does what its namesake there does, without blocking. Whatever goes
 * wrong, in encoding too, fails the future and is not thrown.
 *
 * @param <T> the item type
 */
public final class AsyncTable<T> extends ItemWrites<T, CompletableFuture<T>> {

    AsyncTable(TypedTable<T> target) {
        super(target);
    }

    @Override
    CompletableFuture<T> make(Function<Writes<T>, Write<T>> write) {
        return session.start(() -> SingleWrite.stored(write.apply(writes())));
    }

    /** Makes actions on this table for transactions. */
    public TableActions<T> actions() {
        return new TableActions<>(target);
    }

    /** The same table, with strongly consistent reads. */
    public AsyncTable<T> consistentRead() {
        return new AsyncTable<>(target.with(Option.CONSISTENT_READ));
    }

    /** The same table, where items whose time to live has ended count as present until DynamoDB deletes them. */
    public AsyncTable<T> includeExpired() {
        return new AsyncTable<>(target.with(Option.INCLUDE_EXPIRED));
    }

    /**
     * The same table, whose reads give each row that they cannot decode to the handler, and go on without it. {@link
     * #load} and the writes still throw.
     */
    public AsyncTable<T> onUnreadable(Consumer<? super MappingException> handler) {
        return new AsyncTable<>(target.handling(Objects.requireNonNull(handler, "handler")));
    }

    /**
     * The same table, where the SDK sends any write again when its reply is lost. A sum can then be added twice, and a
     * write that was made can be reported as refused.
     */
    public AsyncTable<T> atLeastOnce() {
        return new AsyncTable<>(target.with(Option.AT_LEAST_ONCE));
    }

    /** The same table, where batches write versioned items although they cannot check the version. */
    public AsyncTable<T> uncheckedBatches() {
        return new AsyncTable<>(target.with(Option.UNCHECKED_BATCHES));
    }

    /**
     * The same table, whose batches, streams, queries, rewrites, audits and backfills tell the listener after each reply how many items
     * they have dealt with so far. It is called by one thread at a time.
     */
    public AsyncTable<T> onProgress(LongConsumer listener) {
        return new AsyncTable<>(target.reporting(listener));
    }

    /** Starts a query with no condition. */
    public AsyncQuery<T> all() {
        return target.query().async();
    }

    /** Starts a query with this condition. */
    public AsyncQuery<T> where(Where<T> condition) {
        return all().where(condition);
    }

    /** Starts a query with a condition whose attribute and operator arrive at run time, and are checked now. */
    public AsyncQuery<T> where(String attribute, String operator, @Nullable Object value) {
        return all().where(attribute, operator, value);
    }

    /** Starts a query that reads only these attributes. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final AsyncPartialQuery<T> select(Attr<T, ?>... attributes) {
        return all().select(attributes);
    }

    /** Starts a query that loads these relations with its items. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final AsyncQuery<T> with(Relation<T>... relations) {
        return all().with(relations);
    }

    /** The item with the key, or empty. */
    public CompletableFuture<Optional<T>> find(Key<? extends T> key) {
        return session.start(() -> reads().find(key));
    }

    /** The item with the key. */
    public CompletableFuture<T> load(Key<? extends T> key) {
        return session.start(() -> reads().load(key));
    }

    /** The items that have these keys, in no particular order. A key may be repeated, or match nothing. */
    public CompletableFuture<List<T>> loadAll(Collection<? extends Key<? extends T>> keys) {
        return session.start(() -> reads().loadAll(keys));
    }

    /** As {@link #loadAll}, but gives unprocessed keys rather than asking for them again. */
    public CompletableFuture<PartialLoad<T>> tryLoadAll(Collection<? extends Key<? extends T>> keys) {
        return session.start(() -> reads().tryLoadAll(keys));
    }

    /** As {@link Table#modify}. */
    public CompletableFuture<T> modify(Key<? extends T> key, UnaryOperator<T> change) {
        return session.start(() -> Modification.of(target, key, change));
    }

    /** As {@link Table#rewrite}. */
    public CompletableFuture<Long> rewrite(UnaryOperator<T> change) {
        return session.start(() -> Rewrite.of(target, change));
    }

    /** Stores the item, and gives the one that it replaced. */
    public CompletableFuture<Optional<T>> storeReturning(T item) {
        return session.start(() -> SingleWrite.previous(writes().store(item, null)));
    }

    /** Stores the item if the condition holds, and gives the one that it replaced. */
    public CompletableFuture<Optional<T>> storeReturning(T item, Where<T> condition) {
        return session.start(() -> SingleWrite.previous(writes().store(item, Objects.requireNonNull(condition))));
    }

    /** Removes the item with the key, if there is one. */
    public CompletableFuture<Void> remove(Key<? extends T> key) {
        return session.startForEffect(() -> SingleWrite.made(writes().remove(key, null)));
    }

    /** Removes the item with the key if it meets the condition. */
    public CompletableFuture<Void> remove(Key<? extends T> key, Where<T> condition) {
        return session.startForEffect(() -> SingleWrite.made(writes().remove(key, Objects.requireNonNull(condition))));
    }

    /** Removes the item, checking its version. */
    public CompletableFuture<Void> remove(T item) {
        return session.startForEffect(() -> SingleWrite.made(writes().removeItem(item, null)));
    }

    /** Removes the item if it meets the condition, checking its version. */
    public CompletableFuture<Void> remove(T item, Where<T> condition) {
        return session.startForEffect(
                () -> SingleWrite.made(writes().removeItem(item, Objects.requireNonNull(condition))));
    }

    /** Removes the item with the key, if there is one, and gives it. */
    public CompletableFuture<Optional<T>> removeReturning(Key<? extends T> key) {
        return session.start(() -> SingleWrite.previous(writes().remove(key, null)));
    }

    /** Removes the item with the key if it meets the condition, and gives it. */
    public CompletableFuture<Optional<T>> removeReturning(Key<? extends T> key, Where<T> condition) {
        return session.start(() -> SingleWrite.previous(writes().remove(key, Objects.requireNonNull(condition))));
    }

    /** Removes the item, checking its version, and gives it. */
    public CompletableFuture<Optional<T>> removeReturning(T item) {
        return session.start(() -> SingleWrite.previous(writes().removeItem(item, null)));
    }

    /** Removes the item if it meets the condition, checking its version, and gives it. */
    public CompletableFuture<Optional<T>> removeReturning(T item, Where<T> condition) {
        return session.start(() -> SingleWrite.previous(writes().removeItem(item, Objects.requireNonNull(condition))));
    }

    /** Stores the items in batches. All are encoded before the first request, and of two with one key the last wins. */
    public CompletableFuture<Void> storeAll(Iterable<? extends T> items) {
        return session.startForEffect(() -> batches().store(items, true));
    }

    /** As {@link Table#storeStream}. The stream is read on one of the {@code Dynamo} object's threads, where it may block. */
    public CompletableFuture<Long> storeStream(Stream<? extends T> items) {
        return session.start(() -> batches().storeStream(items));
    }

    /** As {@link #storeAll}, but gives unprocessed items rather than sending them again. */
    public CompletableFuture<List<T>> tryStoreAll(Iterable<? extends T> items) {
        return session.start(() -> batches().store(items, false));
    }

    /** Removes the items with these keys in batches. */
    public CompletableFuture<Void> removeAll(Collection<? extends Key<? extends T>> keys) {
        return session.startForEffect(() -> batches().remove(keys));
    }

    /** Removes the items in batches, by their keys. */
    public CompletableFuture<Void> removeAll(Iterable<? extends T> items) {
        return session.startForEffect(() -> batches().removeItems(items));
    }

    /** The items that a raw, unchecked key condition selects. Reserved words need aliases in {@code names}. */
    public AsyncItems<T> query(String keyCondition, Map<String, String> names, Map<String, AttributeValue> values) {
        return query(TableReads.keyCondition(keyCondition, names, values));
    }

    /** The items of a raw query, set up on the SDK's builder; the table name is supplied. */
    public AsyncItems<T> query(Consumer<QueryRequest.Builder> request) {
        return new AsyncItems<>(session, Operation.attempt(() -> reads().queryAll(request)));
    }

    /** The first page of a raw key condition, in exactly one request. */
    public CompletableFuture<Page<T>> queryPage(
            String keyCondition, Map<String, String> names, Map<String, AttributeValue> values) {
        return session.start(() -> reads().queryPage(TableReads.keyCondition(keyCondition, names, values)));
    }

    /** One page of a raw query, in exactly one request. */
    public CompletableFuture<Page<T>> queryPage(Consumer<QueryRequest.Builder> request) {
        return session.start(() -> reads().queryPage(request));
    }

    /** Every item. */
    public AsyncItems<T> scan() {
        return scan(request -> {});
    }

    /** The items of one of {@code total} segments, numbered from 0, which can be scanned side by side. */
    public AsyncItems<T> scan(int segment, int total) {
        return scan(request -> request.segment(segment).totalSegments(total));
    }

    /** The items of a raw scan, set up on the SDK's builder; the table name is supplied. */
    public AsyncItems<T> scan(Consumer<ScanRequest.Builder> request) {
        return new AsyncItems<>(session, Operation.attempt(() -> reads().scanAll(request)));
    }

    /** The first page of a scan, in exactly one request. */
    public CompletableFuture<Page<T>> scanPage() {
        return session.start(() -> reads().scanPage(request -> {}));
    }

    /** One page of a raw scan, in exactly one request. */
    public CompletableFuture<Page<T>> scanPage(Consumer<ScanRequest.Builder> request) {
        return session.start(() -> reads().scanPage(request));
    }

    /** Creates the table with its indexes, billed on demand, unless it exists, and completes once it is active. */
    public CompletableFuture<Void> createTable() {
        return session.startForEffect(
                () -> TableMigration.create(target.definition().named(target.table())));
    }

    /** As {@link Table#audit()}. */
    public CompletableFuture<AuditReport> audit() {
        return audit(finding -> {});
    }

    /** As {@link Table#audit(Consumer)}. */
    public CompletableFuture<AuditReport> audit(Consumer<? super Finding> listener) {
        return session.start(() -> Audit.of(target, listener));
    }

    /** As {@link Table#backfill()}. */
    public CompletableFuture<BackfillReport> backfill() {
        return session.start(() -> Backfill.of(target, null));
    }

    /** As {@link Table#backfill(Consumer)}. */
    public CompletableFuture<BackfillReport> backfill(Consumer<? super BackfillReport> progress) {
        return session.start(() -> Backfill.of(target, Objects.requireNonNull(progress, "progress")));
    }
}
