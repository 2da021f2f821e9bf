package dev.dynamogen.internal.request;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a run of an operation has from the call that it is part of.
 *
 * @param stopped whether the call has been cancelled, timed out or interrupted
 * @param window what its requests wait for; null unless it is a flight of bulk work
 */
record RunContext(
        Traffic traffic,
        Meter meter,
        BooleanSupplier stopped,
        @Nullable Window window) {

    boolean isStopped() {
        return stopped.getAsBoolean();
    }

    void stopIfAsked() {
        if (isStopped()) {
            throw Run.aborted();
        }
    }

    /** The same context, which is also stopped when the test says so. */
    RunContext orStopped(BooleanSupplier test) {
        return new RunContext(traffic, meter, () -> test.getAsBoolean() || isStopped(), window);
    }

    /** The context of one of these flights. */
    RunContext of(Flights<?> flights) {
        return new RunContext(traffic, meter, stopped, flights.window).orStopped(flights::isStopped);
    }
}
