package dev.dynamogen.internal.write;

import dev.dynamogen.internal.batch.Batches;
import dev.dynamogen.internal.request.EncodedItem;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Traffic;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.BatchIncompleteException;
import dev.dynamogen.spi.ManagedValues;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import dev.dynamogen.spi.schema.ItemSchema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.AbortedException;

/**
 * One call that stores or removes any number of items, 25 to a request.
 *
 * @param <T> the item type
 */
public final class BatchWrites<T> {
    /** How much of a stream is encoded ahead of its requests, in items and in bytes. */
    private static final int BUFFERED_ITEMS = 10 * Limits.BATCH_WRITES;

    private static final long BUFFERED_BYTES = 1 << 20;

    private final TypedTable<T> target;
    private final Map<Key<?>, WriteRequests.Entry> buffer = new LinkedHashMap<>();
    private Instant now;
    private @Nullable ItemType<?> checked;
    private long bufferedBytes;
    private long consumed;

    public BatchWrites(TypedTable<T> target) {
        this.target = target;
        this.now = target.session().clock().instant();
    }

    /** Stores the items, and gives those left unprocessed, which with {@code retry} is a failure instead. */
    public Operation<List<T>> store(Iterable<? extends T> items, boolean retry) {
        items.forEach(this::add);
        return run(retry);
    }

    /** Removes the items with these keys. */
    public Operation<List<Key<?>>> remove(Iterable<? extends Key<?>> keys) {
        refuseVersions(target.type());
        keys.forEach(key -> buffer.put(key, new WriteRequests.Entry(key, key, null)));
        return run(true);
    }

    /** Removes the items by their keys. */
    public Operation<List<Key<?>>> removeItems(Iterable<? extends T> items) {
        List<Key<T>> keys = new ArrayList<>();
        items.forEach(item -> keys.add(target.type().keyOf(item)));
        return remove(keys);
    }

    /**
     * Stores the items as they come, and gives their number. The stream pushes them, since its iterator would hold all
     * that one element of a {@code flatMap} stands for.
     */
    public Operation<Long> storeStream(Stream<? extends T> items) {
        return Operation.blocking(driver -> storeStream(items, driver)).recover(AbortedException.class, aborted -> {
            throw consumed == 0 ? new BatchIncompleteException(target.table(), 0, List.of(), aborted) : aborted;
        });
    }

    private long storeStream(Stream<? extends T> items, Consumer<Operation<?>> driver) {
        Batches<WriteRequests.Entry> batches = batches(true, true);
        List<Object> unstored = new ArrayList<>();
        RuntimeException fault = null;
        try {
            items.sequential().forEach(item -> {
                consumed++;
                unstored.add(Objects.requireNonNull(item, "item"));
                add(item);
                unstored.clear();
                if (buffer.size() >= BUFFERED_ITEMS || bufferedBytes >= BUFFERED_BYTES) {
                    int spare = Math.min(Limits.BATCH_WRITES, buffer.size());
                    driver.accept(batches.feed(drain(), spare));
                    now = target.session().clock().instant();
                }
                if (batches.hasEnded()) {
                    throw new CancellationException();
                }
            });
        } catch (RuntimeException thrown) {
            fault = batches.hasEnded() ? null : thrown;
        }
        RuntimeException ofSource = fault;
        driver.accept(batches.run(drain()).map(left -> {
            unstored.addAll(
                    0, left.entries().stream().map(WriteRequests.Entry::given).toList());
            RuntimeException cause = ofSource != null ? ofSource : left.failure();
            if (cause != null || !unstored.isEmpty()) {
                throw new BatchIncompleteException(target.table(), consumed, unstored, cause);
            }
            return left;
        }));
        return consumed;
    }

    private void add(T item) {
        ItemType<T> type = target.memberOf(item);
        refuseVersions(type);
        T stored = ManagedValues.stamp(type, item, Math.incrementExact(ManagedValues.version(type, item)), now);
        EncodedItem encoded = target.session().backend().encode(stored, type.codec());
        Key<T> key = type.keyOf(stored);
        buffer.put(key, new WriteRequests.Entry(item, key, encoded));
        bufferedBytes += encoded.sizeBound();
    }

    private List<WriteRequests.Entry> drain() {
        List<WriteRequests.Entry> entries = List.copyOf(buffer.values());
        buffer.clear();
        bufferedBytes = 0;
        return entries;
    }

    private void refuseVersions(ItemType<?> type) {
        if (!type.equals(checked) && !target.has(TypedTable.Option.UNCHECKED_BATCHES) && isVersioned(type.schema())) {
            throw new IllegalStateException(
                    type.schema().typeName()
                            + " has a @Version, which a batch cannot check. Write the items one by one or in a transaction, or skip the check with uncheckedBatches()");
        }
        checked = type;
    }

    private static boolean isVersioned(ItemSchema schema) {
        return schema.attributeWith(Trait.VERSION) != null
                || schema.members().stream().anyMatch(BatchWrites::isVersioned);
    }

    private Batches<WriteRequests.Entry> batches(boolean retry, boolean keysRepeat) {
        return new Batches<>(
                target.table(), Traffic.Load.WRITES, new WriteRequests(target, keysRepeat), retry, target.progress());
    }

    @SuppressWarnings("unchecked") // The caller gave them.
    private <G> Operation<List<G>> run(boolean retry) {
        return batches(retry, false).run(buffer.values()).map(left -> {
            List<G> given =
                    left.entries().stream().map(entry -> (G) entry.given()).toList();
            if (left.failure() != null && (given.isEmpty() || given.size() == buffer.size())) {
                throw left.failure();
            } else if (left.failure() != null || (retry && !given.isEmpty())) {
                throw new BatchIncompleteException(target.table(), given, List.of(), left.failure());
            }
            return given;
        });
    }
}
