package dev.dynamogen.query;

import dev.dynamogen.internal.query.QueryReads;
import dev.dynamogen.internal.query.QuerySpec;

/**
 * A {@link PartialQuery} whose calls do not block.
 *
 * @param <T> the item type
 */
public final class AsyncPartialQuery<T> extends AsyncEnds<T, PartialRow<T>, AsyncPartialQuery<T>> {
    AsyncPartialQuery(QuerySpec<T> spec) {
        super(spec, AsyncPartialQuery::new, QueryReads::partial);
    }
}
