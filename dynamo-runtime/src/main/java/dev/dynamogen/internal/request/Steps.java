package dev.dynamogen.internal.request;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** The forms that an {@link Operation} takes. */
final class Steps {
    private Steps() {}

    record Done<R>(R result) implements Operation<R> {}

    record Failed<R>(RuntimeException failure) implements Operation<R> {}

    record Then<A, R>(Operation<A> first, Function<? super A, Operation<R>> next) implements Operation<R> {}

    record Recover<R>(Operation<R> attempt, Function<RuntimeException, Operation<R>> handler) implements Operation<R> {}

    /** @param admitted whether a request of bulk work has had its turn */
    record Send<T>(Call<T> call, boolean admitted) implements Operation<Reply<T>> {}

    record Pause(Duration time) implements Operation<Duration> {}

    record Wait<R>(CompletableFuture<R> future) implements Operation<R> {}

    record Blocking<R>(Function<Consumer<Operation<?>>, R> work) implements Operation<R> {}

    record AskContext() implements Operation<RunContext> {}

    record Launch<R>(Flights<R> flights, Operation<R> operation) implements Operation<Object> {}

    /** Waits for the next flight to end, after a stop too, and gives its outcome. */
    record Land<R>(Flights<R> flights) implements Operation<Operation<R>> {}
}
