package dev.dynamogen.internal.request;

import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/**
 * What the calls of one handle share.
 *
 * @param tableNames gives the deployed name of a declared table
 * @param namesVary whether that may be another for each call
 * @param clock the source of timestamps and of the time that expiry is judged by
 * @param refusesScans whether a scan must be asked for
 * @param meter what the meter of each run comes from
 */
public record Session(
        Drivers drivers,
        UnaryOperator<String> tableNames,
        boolean namesVary,
        Clock clock,
        @Nullable SecretKey cursorSecret,
        boolean refusesScans,
        Meter meter) {

    /**
     * The session of one call. The user's resolver may depend on the thread, so it is asked for the table's name here and
     * now, and for any other only once.
     */
    public Session forCall(String declaredTable) {
        if (!namesVary) {
            return this;
        }
        Map<String, String> resolved = new ConcurrentHashMap<>();
        UnaryOperator<String> once = declared -> resolved.computeIfAbsent(declared, tableNames);
        Session call = new Session(drivers, once, false, clock, cursorSecret, refusesScans, meter);
        call.tableName(declaredTable);
        return call;
    }

    /** The session for the calls of a declared statement. */
    public Session ofStatement(String name) {
        return meter.hasListener() ? with(refusesScans, meter.ofStatement(name)) : this;
    }

    /** The session for a stream, whose runs share a meter since a page may be asked for in one and arrive in another. */
    public Session ofStream() {
        return meter.hasListener() ? with(refusesScans, meter.ofStream()) : this;
    }

    /** The session for a scan that was asked for. */
    public Session allowingScans() {
        return with(false, meter);
    }

    private Session with(boolean refuses, Meter other) {
        return new Session(drivers, tableNames, namesVary, clock, cursorSecret, refuses, other);
    }

    /** Runs the operation and waits for it. */
    public <R> R run(Operation<R> operation) {
        Meter run = meter.next();
        return run.hasListener()
                ? run.around(() -> drivers.run(run.whole(operation), run))
                : drivers.run(operation, run);
    }

    /** Starts the operation. Whatever goes wrong in making it fails the future, and is not thrown. */
    public <R> CompletableFuture<R> start(Supplier<Operation<R>> operation) {
        Meter run = meter.next();
        Operation<R> made = Operation.defer(operation);
        return run.hasListener()
                ? run.aroundAsync(run.whole(made), call -> drivers.start(call, run))
                : drivers.start(made, run);
    }

    /** As {@link #start}, for an operation whose result is of no interest. */
    @SuppressWarnings("NullAway") // Void has no other value.
    public CompletableFuture<Void> startForEffect(Supplier<Operation<?>> operation) {
        return start(() -> operation.get().map(result -> null));
    }

    /** Throws when the thread has been interrupted. */
    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw Run.aborted();
        }
    }

    /** How items travel. */
    public Backend backend() {
        return drivers.backend;
    }

    /** The deployed name of a declared table. */
    public String tableName(String declared) {
        return tableNames.apply(declared);
    }
}
