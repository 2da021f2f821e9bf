package dev.dynamogen.internal.request;

import java.util.Objects;
import java.util.function.BooleanSupplier;
import software.amazon.awssdk.core.exception.SdkServiceException;

/** Sends one request of bulk work when its turn has come, and tells the turn how DynamoDB took it. */
record BulkSend(Traffic.Turn turn, BooleanSupplier stopped, Watcher own) implements Watcher {
    static <T> Operation<Reply<T>> of(Call<T> call, Traffic.Turn turn, BooleanSupplier stopped) {
        Watcher watcher = new BulkSend(turn, stopped, Objects.requireNonNullElse(call.watcher(), failure -> true));
        return new Steps.Wait<>(turn.admitted)
                .then(delay -> delay.isZero() ? Operation.done(delay) : Operation.pause(delay))
                .then(waited -> new Steps.Send<>(call.watchedBy(watcher), true))
                .map(reply -> {
                    turn.answered(call.shed().applyAsInt(reply.response()));
                    turn.end();
                    return reply;
                })
                .recover(failure -> {
                    turn.end();
                    throw failure;
                });
    }

    @Override
    public void attached() {
        own.attached();
    }

    @Override
    public void transmitting() {
        own.transmitting();
        turn.sending();
    }

    /** The SDK retries a throttled request by itself, and only a watcher hears of that. */
    @Override
    public boolean allowsRetryAfter(Throwable failure) {
        if (failure instanceof SdkServiceException refusal && refusal.isThrottlingException()) {
            turn.throttled();
        }
        return !stopped.getAsBoolean() && own.allowsRetryAfter(failure);
    }
}
