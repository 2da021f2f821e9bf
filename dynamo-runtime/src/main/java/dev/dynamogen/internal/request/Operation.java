package dev.dynamogen.internal.request;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Work that gives a result by way of requests. It is a description: nothing happens until a {@link Session} runs it.
 *
 * @param <R> the result
 */
public sealed interface Operation<R>
        permits Steps.Done,
                Steps.Failed,
                Steps.Then,
                Steps.Recover,
                Steps.Send,
                Steps.Pause,
                Steps.Wait,
                Steps.Blocking,
                Steps.AskContext,
                Steps.Launch,
                Steps.Land {

    /** An operation with nothing left to do. */
    static <R> Operation<R> done(R result) {
        return new Steps.Done<>(result);
    }

    /** One request. */
    static <T> Operation<Reply<T>> send(Call<T> call) {
        return new Steps.Send<>(call, false);
    }

    /** Passes on each row unless the call has been stopped by then, and gives their number. */
    static <T> Operation<Integer> each(List<T> rows, Consumer<? super T> action) {
        return new Steps.AskContext().map(context -> {
            context.stopIfAsked();
            for (T row : rows) {
                context.stopIfAsked();
                action.accept(row);
            }
            return rows.size();
        });
    }

    /**
     * Work that has to block, which an async call does on one of the handle's threads. It is given a way to run other
     * operations and wait for them, which fails once the call has been stopped.
     */
    static <R> Operation<R> blocking(Function<Consumer<Operation<?>>, R> work) {
        return new Steps.Blocking<>(work);
    }

    /** Waits, and gives the time that it waited. */
    static Operation<Duration> pause(Duration time) {
        return new Steps.Pause(time);
    }

    /** An operation that is made anew each time it runs. */
    static <R> Operation<R> defer(Supplier<Operation<R>> operation) {
        return done(operation).then(Supplier::get);
    }

    /** An operation that fails, with an exception or an error. */
    static <R> Operation<R> failed(Throwable failure) {
        return failure instanceof RuntimeException exception
                ? new Steps.Failed<>(exception)
                : defer(() -> {
                    if (failure instanceof Error error) {
                        throw error;
                    }
                    throw new CompletionException(failure);
                });
    }

    /** The operation that is made now, and fails if making it did. */
    static <R> Operation<R> attempt(Supplier<Operation<R>> operation) {
        try {
            return operation.get();
        } catch (RuntimeException failure) {
            return failed(failure);
        }
    }

    /** Gives the traffic of the handle that it runs on. */
    static Operation<Traffic> traffic() {
        return new Steps.AskContext().map(RunContext::traffic);
    }

    /** Runs the operations one after another, and gives their results. {@link Flights} runs them side by side. */
    static <R> Operation<List<R>> inTurn(List<Operation<R>> operations) {
        Operation<List<R>> all = defer(() -> done(new ArrayList<>()));
        for (Operation<R> operation : operations) {
            all = all.then(results -> operation.map(result -> {
                results.add(result);
                return results;
            }));
        }
        return all;
    }

    /** Goes on with the operation that the result leads to. Chains of any length run in constant stack. */
    default <S> Operation<S> then(Function<? super R, Operation<S>> next) {
        return new Steps.Then<>(this, next);
    }

    /** Transforms the result. */
    default <S> Operation<S> map(Function<? super R, ? extends S> function) {
        return then(result -> done(function.apply(result)));
    }

    /** Hands a failure to the handler, which goes on from there or throws. */
    default Operation<R> recover(Function<RuntimeException, Operation<R>> handler) {
        return new Steps.Recover<>(this, handler);
    }

    /** The same for failures of one kind. */
    default <E extends RuntimeException> Operation<R> recover(Class<E> kind, Function<E, Operation<R>> handler) {
        return recover(failure -> kind.isInstance(failure) ? handler.apply(kind.cast(failure)) : failed(failure));
    }
}
