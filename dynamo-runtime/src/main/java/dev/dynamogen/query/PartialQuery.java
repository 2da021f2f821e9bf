package dev.dynamogen.query;

import dev.dynamogen.internal.query.QueryReads;
import dev.dynamogen.internal.query.QuerySpec;

/**
 * A query for some attributes of each item.
 *
 * @param <T> the item type
 */
public final class PartialQuery<T> extends BlockingEnds<T, PartialRow<T>, PartialQuery<T>> {
    PartialQuery(QuerySpec<T> spec) {
        super(spec, PartialQuery::new, QueryReads::partial);
    }

    /** The same query, with calls that do not block. */
    public AsyncPartialQuery<T> async() {
        return new AsyncPartialQuery<>(spec);
    }
}
