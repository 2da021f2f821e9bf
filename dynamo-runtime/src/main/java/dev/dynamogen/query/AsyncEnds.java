package dev.dynamogen.query;

import dev.dynamogen.internal.query.QueryReads;
import dev.dynamogen.internal.query.QuerySpec;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.result.AsyncItems;
import dev.dynamogen.result.Page;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * The calls that start a query on the async client. What the blocking forms throw, these report through their result.
 *
 * @param <T> the item type
 * @param <R> the type of the rows
 * @param <Q> the type of this query
 */
abstract class AsyncEnds<T, R, Q> extends QueryBuilder<T, Q> {
    private final Function<QuerySpec<T>, QueryReads<T, R>> reads;

    AsyncEnds(QuerySpec<T> spec, Function<QuerySpec<T>, Q> kind, Function<QuerySpec<T>, QueryReads<T, R>> reads) {
        super(spec, kind);
        this.reads = reads;
    }

    /** Every matching row, in an unmodifiable list. */
    public CompletableFuture<List<R>> getAll() {
        return spec.session.start(() -> reads.apply(spec).all());
    }

    /** The first matching row. */
    public CompletableFuture<Optional<R>> getFirst() {
        return spec.session.start(() -> reads.apply(spec).first());
    }

    /** The matching rows, read as a subscriber asks for them. */
    public AsyncItems<R> stream() {
        return new AsyncItems<>(spec.session, Operation.attempt(() -> Operation.defer(reads.apply(spec)::chunks)));
    }

    /** The number of matching rows. */
    public CompletableFuture<Long> count() {
        return spec.session.start(() -> reads.apply(spec).count());
    }

    /** The next so many matching rows, or all that are left. It fails when the query has an order that no index gives. */
    public CompletableFuture<Page<R>> page(int size) {
        return spec.session.start(() -> reads.apply(spec).page(size));
    }
}
