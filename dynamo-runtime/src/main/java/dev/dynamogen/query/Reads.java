package dev.dynamogen.query;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.plan.Plan;
import dev.dynamogen.request.Chunk;
import dev.dynamogen.request.Operation;
import dev.dynamogen.result.Page;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The operations that a builder query can end in.
 *
 * @param maker makes its rows
 * @param finish completes a stretch of rows, as by loading their relations; null when they need nothing
 * @param <T> the item type
 * @param <R> the type of the rows
 */
record Reads<T, R>(
        Spec<T> spec, RowMaker<R> maker, @Nullable Function<List<R>, Operation<List<R>>> finish) {
    static <T> Reads<T, T> items(Spec<T> spec) {
        return new Reads<>(
                spec,
                RowMaker.of(spec.source.type().codec()),
                spec.relations.isEmpty() ? null : rows -> Relation.loadAll(spec, rows));
    }

    static <T> Reads<T, PartialRow<T>> partial(Spec<T> spec) {
        return new Reads<>(spec, RowMaker.mapping(row -> new PartialRow<>(spec.source.type(), spec.select, row)), null);
    }

    /** Plans the query for running it. */
    static Plan<AttributeValue> plan(Spec<?> spec, @Nullable Set<String> needs) {
        return noted(spec, spec.plan(needs));
    }

    private static Plan<AttributeValue> noted(Spec<?> spec, Plan<AttributeValue> plan) {
        if (plan.scans() && !spec.scan && !plan.keys().isEmpty()) {
            ScanLog.note(spec, plan.target());
        }
        return plan;
    }

    Operation<List<R>> all() {
        Operation<List<R>> rows = Chunk.toList(unfinished());
        return finish == null ? rows : rows.then(finish).map(Collections::unmodifiableList);
    }

    Operation<Chunk<R>> chunks() {
        Operation<Chunk<R>> chunks = spec.timely(this::unfinished);
        return finish == null ? chunks : finished(chunks, finish);
    }

    private static <R> Operation<Chunk<R>> finished(
            Operation<Chunk<R>> chunks, Function<List<R>, Operation<List<R>>> finish) {
        return chunks.then(chunk -> {
            Operation<Chunk<R>> next = chunk.next();
            return finish.apply(chunk.items())
                    .map(rows -> new Chunk<>(rows, next == null ? null : finished(next, finish)));
        });
    }

    private Operation<Chunk<R>> unfinished() {
        Set<String> needs = spec.selected();
        return read(plan(spec, needs), needs);
    }

    /** The plan's rows, sorted in memory if it says so. */
    Operation<Chunk<R>> read(Plan<AttributeValue> plan, @Nullable Set<String> needs) {
        return plan.sort().isEmpty()
                ? execution(plan, needs).chunks()
                : sorted(plan, needs, spec.limit).map(rows -> new Chunk<>(rows, null));
    }

    Operation<Optional<R>> first() {
        Set<String> needs = spec.selected();
        Plan<AttributeValue> plan = plan(spec, needs);
        Operation<Optional<R>> first = plan.sort().isEmpty()
                ? execution(plan, needs).first()
                : sorted(plan, needs, Math.min(1, spec.limit))
                        .map(rows -> rows.stream().findFirst());
        return finish == null
                ? first
                : first.then(row -> finish.apply(row.stream().toList()))
                        .map(rows -> rows.stream().findFirst());
    }

    Operation<Long> count() {
        Spec<T> counted = spec.copy();
        // A cursor is a place in one order. Without one, the order cannot change the count.
        counted.order = spec.cursor == null ? List.of() : spec.order;
        return new Reads<>(counted, RowMaker.counting(), null)
                .execution(plan(counted, Set.of()), Set.of())
                .count();
    }

    Operation<Page<R>> page(int size) {
        Spec.positive("A page's size", size);
        Set<String> needs = spec.selected();
        Operation<Page<R>> page = execution(noted(spec, spec.planner(needs).planForPages()), needs)
                .page(size);
        return finish == null
                ? page
                : page.then(bare -> finish.apply(bare.items())
                        .map(rows -> new Page<>(
                                rows,
                                bare.scannedCount(),
                                bare.lastEvaluatedKey().orElse(Map.of()),
                                bare::cursor)));
    }

    private Execution<R> execution(Plan<AttributeValue> plan, @Nullable Set<String> needs) {
        if (!plan.sort().isEmpty()) {
            throw unpageable(plan);
        }
        return new Execution<>(spec, Route.of(spec, plan, needs), maker, spec::identity);
    }

    private Operation<List<R>> sorted(Plan<AttributeValue> plan, @Nullable Set<String> needs, long limit) {
        if (spec.cursor != null) {
            throw unpageable(plan);
        }
        Spec<T> all = spec.copy();
        all.limit = limit == 0 ? 0 : Spec.UNLIMITED;
        Operation<Chunk<Map<String, AttributeValue>>> rows =
                new Execution<>(all, Route.of(all, plan, needs), RowMaker.of(ItemCodec.raw()), all::identity).chunks();
        return new MemorySort(spec.source.type(), plan.sort(), limit)
                .sort(rows)
                .map(stored -> stored.stream().map(maker.fromStored()).toList());
    }

    private static IllegalArgumentException unpageable(Plan<AttributeValue> plan) {
        return new IllegalArgumentException("No index gives this query the order " + plan.sort()
                + ", so every page would read all its rows; order by a sort key, or use limit(n) with getAll()");
    }
}
