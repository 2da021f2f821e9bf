package dev.dynamogen.query;

/**
 * A query for some attributes of each item.
 *
 * @param <T> the item type
 */
public final class PartialQuery<T> extends BlockingEnds<T, PartialRow<T>, PartialQuery<T>> {
    PartialQuery(Spec<T> spec) {
        super(spec);
    }

    @Override
    PartialQuery<T> of(Spec<T> changed) {
        return new PartialQuery<>(changed);
    }

    @Override
    Reads<T, PartialRow<T>> reads() {
        return Reads.partial(spec);
    }

    /** The same query, with calls that do not block. */
    public AsyncPartialQuery<T> async() {
        return new AsyncPartialQuery<>(spec);
    }
}
