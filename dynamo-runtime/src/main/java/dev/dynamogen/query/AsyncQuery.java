package dev.dynamogen.query;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.internal.query.Deletion;
import dev.dynamogen.internal.query.QueryReads;
import dev.dynamogen.internal.query.QuerySpec;
import dev.dynamogen.spi.Relation;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * A {@link Query} whose calls do not block.
 *
 * @param <T> the item type
 */
public final class AsyncQuery<T> extends AsyncEnds<T, T, AsyncQuery<T>> {
    AsyncQuery(QuerySpec<T> spec) {
        super(spec, AsyncQuery::new, QueryReads::items);
    }

    /** Gives partial rows with only these attributes. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final AsyncPartialQuery<T> select(Attr<T, ?>... attributes) {
        return new AsyncPartialQuery<>(selecting(List.of(attributes)));
    }

    /** The same, for names that arrive at run time. */
    public AsyncPartialQuery<T> select(Collection<String> attributes) {
        return new AsyncPartialQuery<>(
                selecting(attributes.stream().map(this::named).toList()));
    }

    /** Also loads these relations of each item. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final AsyncQuery<T> with(Relation<T>... relations) {
        return loading(List.of(relations));
    }

    /** Does what {@link Query#deleteAll} does. */
    public CompletableFuture<Long> deleteAll() {
        return spec.session.start(() -> Deletion.of(spec));
    }
}
