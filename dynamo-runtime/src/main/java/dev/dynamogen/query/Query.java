package dev.dynamogen.query;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.internal.query.Deletion;
import dev.dynamogen.internal.query.QueryReads;
import dev.dynamogen.internal.query.QuerySpec;
import dev.dynamogen.result.OutcomeUnknownException;
import dev.dynamogen.spi.Relation;
import java.util.Collection;
import java.util.List;

/**
 * A query for whole items. It chooses an index, and the choice never changes the answer.
 *
 * @param <T> the item type
 */
public final class Query<T> extends BlockingEnds<T, T, Query<T>> {
    /** Applications get one from a table's {@code all()} or {@code where}. */
    public Query(QuerySpec<T> spec) {
        super(spec, Query::new, QueryReads::items);
    }

    /** Gives partial rows with only these attributes. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final PartialQuery<T> select(Attr<T, ?>... attributes) {
        return new PartialQuery<>(selecting(List.of(attributes)));
    }

    /** The same, for names that arrive at run time. */
    public PartialQuery<T> select(Collection<String> attributes) {
        return new PartialQuery<>(selecting(attributes.stream().map(this::named).toList()));
    }

    /** Also loads these relations of each item. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final Query<T> with(Relation<T>... relations) {
        return loading(List.of(relations));
    }

    /**
     * Deletes each matching item, unless it has stopped matching by then.
     *
     * <p>It is not atomic. When the reply to a delete is lost and the repeated delete finds the item gone, it goes on
     * to the end, and then throws with the least and the most that it may have deleted. If the SDK gives up on such a
     * delete, it throws at once. On a table with {@code atLeastOnce()} it returns the lower count instead.
     *
     * @return how many were deleted
     * @throws IllegalStateException when the query has no condition
     * @throws OutcomeUnknownException after the last delete, when lost replies leave that number unsure
     */
    public long deleteAll() {
        return spec.session.run(Deletion.of(spec));
    }

    /** The same query, with calls that do not block. */
    public AsyncQuery<T> async() {
        return new AsyncQuery<>(spec);
    }
}
