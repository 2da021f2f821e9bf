package dev.dynamogen.internal.query;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.attribute.AttrPaths;
import dev.dynamogen.internal.plan.Plan;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.query.PartialRow;
import dev.dynamogen.result.Page;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The operations that one call of a builder query can end in. They may change its spec.
 *
 * @param maker makes its rows
 * @param relations starts to load their relations, given whether that is for a stream; null when they have none
 * @param <T> the item type
 * @param <R> the type of the rows
 */
public record QueryReads<T, R>(
        QuerySpec<T> spec, ItemCodec<R> maker, @Nullable Function<Boolean, RelationRun<R>> relations) {
    public static <T> QueryReads<T, T> items(QuerySpec<T> query) {
        QuerySpec<T> spec = query.forCall();
        // Making a relation's query resolves its table, which must happen on the caller's thread.
        spec.relations.forEach(relation -> relation.query(spec));
        return new QueryReads<>(
                spec, spec.type.codec(), spec.relations.isEmpty() ? null : streams -> new RelationRun<>(spec, streams));
    }

    public static <T> QueryReads<T, PartialRow<T>> partial(QuerySpec<T> query) {
        QuerySpec<T> spec = query.forCall();
        ItemType<T> type = spec.type;
        StoredRows origin = spec.rows();
        // A partial row decodes a value when it is asked for, which is too late for a handler.
        List<Attr<T, ?>> checked = spec.onUnreadable == null
                ? List.of()
                : spec.select.stream()
                        .<Attr<T, ?>>map(path -> AttrPaths.at(type.attributes(), path))
                        .toList();
        return new QueryReads<>(
                spec,
                StoredRows.mapping(stored -> {
                    PartialRow<T> row = new PartialRow<>(type, spec.select, stored, origin);
                    checked.forEach(row::get);
                    return row;
                }),
                null);
    }

    public Operation<List<R>> all() {
        spec.keepsEveryRow = spec.limit == QuerySpec.UNLIMITED;
        return Chunk.toList(read(spec.plan(false))).then(this::withRelations);
    }

    public Operation<Chunk<R>> chunks() {
        Operation<Chunk<R>> chunks = spec.timely(() -> read(spec.plan(false)));
        return relations == null ? chunks : Operation.defer(() -> relations.apply(true).stream(chunks));
    }

    private Operation<List<R>> withRelations(List<R> rows) {
        return relations == null ? Operation.done(rows) : relations.apply(false).load(rows);
    }

    /** The plan's rows, sorted in memory if it says so. */
    Operation<Chunk<R>> read(Plan<AttributeValue> plan) {
        return plan.sort().isEmpty() ? execution(spec, plan, maker).chunks() : sorted(plan, spec.limit);
    }

    public Operation<Optional<R>> first() {
        Plan<AttributeValue> plan = spec.plan(false);
        Operation<Optional<R>> first = plan.sort().isEmpty()
                ? execution(spec, plan, maker).first()
                : Chunk.first(sorted(plan, Math.min(1, spec.limit)));
        return first.then(row -> withRelations(row.stream().toList()))
                .map(rows -> rows.stream().findFirst());
    }

    public Operation<Long> count() {
        ItemCodec<?> counter = spec.count(maker);
        return execution(spec, spec.plan(false), counter).count();
    }

    public Operation<Page<R>> page(int size) {
        QuerySpec.positive("A page's size", size);
        spec.refusePagesOfSegments();
        Plan<AttributeValue> plan = spec.plan(true);
        refusePages(plan);
        return Pages.withCapacity(execution(spec, plan, maker)
                .page(size, size)
                .then(bare -> withRelations(bare.items())
                        .map(rows -> new Page<>(
                                rows,
                                bare.scannedCount(),
                                bare.lastEvaluatedKey().orElse(Map.of()),
                                bare::cursor))));
    }

    private Operation<Chunk<R>> sorted(Plan<AttributeValue> plan, long limit) {
        QuerySpec<T> all = spec.copy();
        all.limit = limit == 0 ? 0 : QuerySpec.UNLIMITED;
        MemorySort sort = new MemorySort(spec.type, plan.sort());
        ItemCodec<MemorySort.Entry> entries = StoredRows.mapping(row -> {
            // A row that the handler takes must not use up a place within the limit.
            if (spec.onUnreadable != null) {
                Objects.requireNonNull(maker.decode(row));
            }
            return sort.entry(row);
        });
        StoredRows origin = spec.rows();
        return sort.sort(execution(all, plan, entries).chunks(), limit)
                .map(first -> new Chunk<>(
                        first.stream()
                                .map(entry -> origin.decode(maker::decode, entry.row()))
                                .toList(),
                        null));
    }

    private static <S> Execution<S> execution(QuerySpec<?> spec, Plan<AttributeValue> plan, ItemCodec<S> maker) {
        if (spec.cursor != null) {
            refusePages(plan);
        }
        return Execution.of(spec, new Route(spec, plan), UnaryOperator.identity(), maker, spec::identity);
    }

    private static void refusePages(Plan<AttributeValue> plan) {
        if (!plan.sort().isEmpty()) {
            throw new IllegalArgumentException("No index gives this query the order " + plan.sort()
                    + ", so every page would read all its rows; order by a sort key, or use limit(n) with getAll()");
        }
    }
}
