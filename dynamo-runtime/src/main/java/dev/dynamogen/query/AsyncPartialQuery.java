package dev.dynamogen.query;

/**
 * A {@link PartialQuery} whose calls do not block.
 *
 * @param <T> the item type
 */
public final class AsyncPartialQuery<T> extends AsyncEnds<T, PartialRow<T>, AsyncPartialQuery<T>> {
    AsyncPartialQuery(Spec<T> spec) {
        super(spec);
    }

    @Override
    AsyncPartialQuery<T> of(Spec<T> changed) {
        return new AsyncPartialQuery<>(changed);
    }

    @Override
    Reads<T, PartialRow<T>> reads() {
        return Reads.partial(spec);
    }
}
