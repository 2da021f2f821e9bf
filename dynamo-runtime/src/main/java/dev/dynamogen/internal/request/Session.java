package dev.dynamogen.internal.request;

import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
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
 */
public record Session(
        Drivers drivers,
        UnaryOperator<String> tableNames,
        boolean namesVary,
        Clock clock,
        @Nullable SecretKey cursorSecret,
        Oversight oversight) {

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
        Session call = new Session(drivers, once, false, clock, cursorSecret, oversight);
        call.tableName(declaredTable);
        return call;
    }

    /** The session for the calls of a declared statement. */
    public Session ofStatement(String name) {
        return oversight.listener() == null ? this : with(refusesScans(), name, null);
    }

    /** The session for a stream, whose runs share a meter since a page may be asked for in one and arrive in another. */
    public Session ofStream() {
        return oversight.listener() == null ? this : with(refusesScans(), oversight.statement(), oversight.nextMeter());
    }

    /** The session for a scan that was asked for. */
    public Session allowingScans() {
        return with(false, oversight.statement(), oversight.meter());
    }

    private Session with(boolean refusesScans, @Nullable String statement, @Nullable Meter meter) {
        Oversight other = new Oversight(oversight.listener(), refusesScans, statement, meter);
        return new Session(drivers, tableNames, namesVary, clock, cursorSecret, other);
    }

    /** Whether a scan must be asked for. */
    public boolean refusesScans() {
        return oversight.refusesScans();
    }

    /** Runs the operation and waits for it. */
    public <R> R run(Operation<R> operation) {
        Meter meter = oversight.nextMeter();
        return meter.hasListener()
                ? meter.around(() -> drivers.run(metered(operation, meter), meter))
                : drivers.run(operation, meter);
    }

    /** Starts the operation. Whatever goes wrong in making it fails the future, and is not thrown. */
    public <R> CompletableFuture<R> start(Supplier<Operation<R>> operation) {
        Meter meter = oversight.nextMeter();
        return meter.hasListener()
                ? meter.aroundAsync(() -> drivers.start(metered(Operation.defer(operation), meter), meter))
                : drivers.start(Operation.defer(operation), meter);
    }

    /** The run of a stream leaves the pages that it reads ahead to the next one. */
    private <R> Operation<R> metered(Operation<R> operation, Meter meter) {
        return oversight.meter() == null ? meter.whole(operation) : operation;
    }

    /** As {@link #start}, for an operation whose result is of no interest. */
    @SuppressWarnings("NullAway") // Void has no other value.
    public CompletableFuture<Void> startForEffect(Supplier<Operation<?>> operation) {
        return start(() -> operation.get().map(result -> null));
    }

    /** Does work that runs any number of operations, as one call. */
    public <R> R runSeveral(Function<Consumer<Operation<?>>, R> work) {
        Meter meter = oversight.nextMeter();
        return meter.around(() -> work.apply(operation -> drivers.run(operation, meter)));
    }

    /**
     * Prepares work that has to block, and starts it on one of the handle's threads. It is given a way to run operations on
     * the async client, which fails once the future is cancelled or times out.
     */
    public <P, R> CompletableFuture<R> startBlocking(
            Supplier<P> preparation, BiFunction<P, Consumer<Operation<?>>, R> work) {
        return drivers.startBlocking(preparation, work, oversight.nextMeter());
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
