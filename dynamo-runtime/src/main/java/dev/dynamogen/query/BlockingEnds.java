package dev.dynamogen.query;

import dev.dynamogen.internal.query.QueryReads;
import dev.dynamogen.internal.query.QuerySpec;
import dev.dynamogen.result.Items;
import dev.dynamogen.result.Page;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The calls that run a query and wait for it.
 *
 * @param <T> the item type
 * @param <R> the type of the rows
 * @param <Q> the type of this query
 */
abstract class BlockingEnds<T, R, Q> extends QueryBuilder<T, Q> {
    private final Function<QuerySpec<T>, QueryReads<T, R>> reads;

    BlockingEnds(QuerySpec<T> spec, Function<QuerySpec<T>, Q> kind, Function<QuerySpec<T>, QueryReads<T, R>> reads) {
        super(spec, kind);
        this.reads = reads;
    }

    /** Every matching row, in an unmodifiable list. */
    public List<R> getAll() {
        return spec.session.run(reads.apply(spec).all());
    }

    /** The first matching row. */
    public Optional<R> getFirst() {
        return spec.session.run(reads.apply(spec).first());
    }

    /**
     * The matching rows, read as they are consumed.
     *
     * <p>It holds only the pages at hand.
     */
    public Stream<R> stream() {
        return new Items<>(spec.session, reads.apply(spec).chunks()).stream();
    }

    /**
     * The number of matching rows.
     *
     * <p>DynamoDB sends no rows, unless the client has to check them or a handler takes the unreadable ones.
     */
    public long count() {
        return spec.session.run(reads.apply(spec).count());
    }

    /**
     * The next so many matching rows, or all that are left.
     *
     * @throws IllegalArgumentException when the query has an order that no index gives
     */
    public Page<R> page(int size) {
        return spec.session.run(reads.apply(spec).page(size));
    }
}
