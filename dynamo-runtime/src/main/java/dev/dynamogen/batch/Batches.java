package dev.dynamogen.batch;

import dev.dynamogen.request.Operation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One run of a batch: splits the entries into requests, and sends again what DynamoDB leaves unprocessed.
 *
 * @param <E> the type of the entries
 */
public final class Batches<E> {
    private final Function<Collection<E>, List<E>> take;
    private final boolean retry;
    private final Function<List<E>, Operation<List<E>>> send;
    private final Deque<E> pending = new ArrayDeque<>();
    private final List<E> left = new ArrayList<>();

    /**
     * What is not known to be done.
     *
     * @param entries the unprocessed entries, those of a request that failed, and those never sent
     * @param failure what a request failed with, if one did
     * @param <E> the type of the entries
     */
    public record Left<E>(List<E> entries, @Nullable RuntimeException failure) {}

    /**
     * Prepares a run.
     *
     * @param take gives as many of the first entries as fit in one request
     * @param send makes one request, and gives its unprocessed entries
     */
    public Batches(Function<Collection<E>, List<E>> take, boolean retry, Function<List<E>, Operation<List<E>>> send) {
        this.take = take;
        this.retry = retry;
        this.send = send;
    }

    /** Works through the entries. */
    public Operation<Left<E>> run(Collection<E> entries) {
        pending.addAll(entries);
        return next(0).recover(this::stop);
    }

    private Operation<Left<E>> next(int fruitless) {
        if (pending.isEmpty()) {
            return stop(null);
        }
        List<E> chunk = take.apply(pending);
        return Operation.defer(() -> send.apply(chunk)).then(unprocessed -> {
            for (int i = 0; i < chunk.size(); i++) {
                pending.removeFirst();
            }
            if (unprocessed.isEmpty() || !retry) {
                left.addAll(unprocessed);
                return next(0);
            }
            unprocessed.forEach(pending::addFirst);
            int inARow = unprocessed.size() < chunk.size() ? 0 : fruitless + 1;
            return inARow == Backoff.FRUITLESS_ATTEMPTS
                    ? stop(null)
                    : Backoff.after(inARow).then(waited -> next(inARow));
        });
    }

    private Operation<Left<E>> stop(@Nullable RuntimeException failure) {
        left.addAll(pending);
        return Operation.done(new Left<>(left, failure));
    }
}
