package dev.dynamogen.internal.query;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.item.Key;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Loads the relations for one run of a query.
 *
 * @param <T> the item type
 */
final class RelationRun<T> {
    /** About how many bytes of related items a stream loads at a time. */
    private static final long HELD_BYTES = 4 << 20;

    final QuerySpec<T> owner;

    /** Whether a reference has taken a query of its own. */
    boolean hasQueried;

    private final boolean streams;

    /** Related items are read side by side, so their failures wait here for the handler. */
    private final Queue<MappingException> unreadable = new ConcurrentLinkedQueue<>();

    private final Set<List<?>> reported = new HashSet<>();
    private final LongAdder bytes = new LongAdder();

    /** How many distinct references of each relation a stream follows at a time. */
    private int width = Walk.PARALLELISM;

    RelationRun(QuerySpec<T> owner, boolean streams) {
        this.owner = owner;
        this.streams = streams;
    }

    @Nullable
    Consumer<MappingException> handler() {
        return owner.onUnreadable == null ? null : unreadable::add;
    }

    /** Makes related items, and for a stream adds up their size. */
    <R> ItemCodec<R> maker(ItemCodec<R> codec) {
        return !streams
                ? codec
                : StoredRows.mapping(row -> {
                    bytes.add(ItemSize.of(row));
                    return codec.decode(row);
                });
    }

    /** The items with each of the query's relations loaded. */
    Operation<List<T>> load(List<T> items) {
        Operation<List<T>> loaded = Operation.done(items);
        for (RelationLoader<T, ?> loader : owner.relations) {
            loaded = loaded.then(rows -> loader.load(rows, this));
        }
        return loaded.map(rows -> {
            for (MappingException failure = unreadable.poll(); failure != null; failure = unreadable.poll()) {
                if (reported.add(List.of(String.valueOf(failure.table()), Key.of(failure.key())))) {
                    owner.rows().report(failure);
                }
            }
            return rows;
        });
    }

    /** The same for a stream, for a few items at a time. */
    Operation<Chunk<T>> stream(Operation<Chunk<T>> chunks) {
        return chunks.then(chunk -> stream(chunk, 0));
    }

    private Operation<Chunk<T>> stream(Chunk<T> chunk, int start) {
        List<T> items = chunk.items();
        Set<Condition<AttributeValue>> references = new HashSet<>();
        int end = items.size();
        int most = 0;
        for (RelationLoader<T, ?> loader : owner.relations) {
            references.clear();
            int next = start;
            for (; next < end; next++) {
                references.addAll(loader.references(items.get(next)));
                if (references.size() > width && next > start) {
                    break;
                }
                most = Math.max(most, references.size());
            }
            end = next;
        }
        int stop = end;
        int followed = most;
        return load(items.subList(start, stop)).map(rows -> {
            adapt(followed, bytes.sumThenReset());
            Operation<Chunk<T>> later = chunk.next();
            return new Chunk<>(
                    rows,
                    stop < items.size()
                            ? Operation.defer(() -> stream(chunk, stop))
                            : later == null ? null : stream(later));
        });
    }

    /** The next items may have far more than these had, so the width never passes what one round of requests reads. */
    private void adapt(int references, long loaded) {
        if (references > 0) {
            int most = hasQueried ? Walk.PARALLELISM : Limits.BATCH_GETS;
            width = (int) Math.max(1, Math.min(most, HELD_BYTES * references / Math.max(1, loaded)));
        }
    }
}
