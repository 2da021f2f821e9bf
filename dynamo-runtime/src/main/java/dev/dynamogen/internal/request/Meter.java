package dev.dynamogen.internal.request;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.services.dynamodb.model.ConsumedCapacity;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.ReturnConsumedCapacity;

/**
 * Adds up the requests of one call, over all its flights. It asks DynamoDB for nothing until it has a listener or a page
 * wants its capacity.
 */
public final class Meter {
    private static final Operation<?> NONE_AHEAD = Operation.done(true);

    private final @Nullable Consumer<Cost> listener;
    private final @Nullable String statement;

    /** Whether it serves all the runs of a stream. */
    private final boolean ofStream;

    private volatile boolean on;
    private @Nullable Subject subject;
    private Operation<?> pagesAhead = NONE_AHEAD;
    private int openRuns;
    private long began;
    private double readUnits;
    private double writeUnits;
    private long rowsRead;
    private int requests;

    private Meter(@Nullable Consumer<Cost> listener, @Nullable String statement, boolean ofStream) {
        this.listener = listener;
        this.statement = statement;
        this.ofStream = ofStream;
        this.on = listener != null;
    }

    /** A meter for this listener, or for none. */
    public static Meter reportingTo(@Nullable Consumer<Cost> listener) {
        return new Meter(listener, null, false);
    }

    Meter ofStatement(String name) {
        return new Meter(listener, name, false);
    }

    Meter ofStream() {
        return new Meter(listener, statement, true);
    }

    /** The meter for a run. */
    Meter next() {
        return ofStream ? this : new Meter(listener, statement, false);
    }

    /** Runs a read that is the whole of its call, and joins its result with the read units that it used. */
    public static <R> Operation<R> withReadUnits(Operation<R> read, BiFunction<R, Double, R> join) {
        return new Steps.AskContext().then(context -> {
            context.meter().on = true;
            return read.map(result -> join.apply(result, context.meter().readUnits()));
        });
    }

    private synchronized double readUnits() {
        return readUnits;
    }

    boolean isOn() {
        return on;
    }

    boolean hasListener() {
        return listener != null;
    }

    /** Notes flights that may still be under way when the call has its result. */
    synchronized void readsAhead(Flights<?> flights) {
        pagesAhead = pagesAhead.then(drained -> flights.drain());
    }

    private synchronized Operation<?> pagesAhead() {
        return pagesAhead;
    }

    /**
     * The operation of a whole call, which ends only after the pages that it read ahead, since they are part of its cost. The run
     * of a stream leaves them to the next one.
     */
    <R> Operation<R> whole(Operation<R> call) {
        return ofStream
                ? call
                : call.recover(failure -> pagesAhead().then(drained -> Operation.failed(failure)))
                        .then(result -> pagesAhead().map(drained -> result));
    }

    /** Runs the work as one call. */
    <R> R around(Supplier<R> work) {
        begin();
        R result;
        try {
            result = work.get();
        } catch (RuntimeException | Error failure) {
            end(null, failure);
            throw failure;
        }
        end(result, null);
        return result;
    }

    /**
     * Starts the operation as one call. The listener hears of it before the future completes, unless that is cancelled. The
     * future is the driver's own, so that a cancel stops the work before any callback runs.
     */
    <R> CompletableFuture<R> aroundAsync(Operation<R> operation, Function<Operation<R>, CompletableFuture<R>> driver) {
        begin();
        AtomicBoolean open = new AtomicBoolean(true);
        BiConsumer<@Nullable Object, @Nullable Throwable> endOnce = (result, failure) -> {
            if (open.getAndSet(false)) {
                end(result, failure);
            }
        };
        CompletableFuture<R> running = driver.apply(operation
                .map(result -> {
                    endOnce.accept(result, null);
                    return result;
                })
                .recover(failure -> {
                    endOnce.accept(null, failure);
                    throw failure;
                }));
        var unused = running.whenComplete(endOnce);
        return running;
    }

    private synchronized void begin() {
        if (openRuns++ == 0) {
            began = System.nanoTime();
        }
    }

    private void end(@Nullable Object result, @Nullable Throwable failure) {
        Cost cost;
        synchronized (this) {
            if (--openRuns > 0 || subject == null) {
                return;
            }
            Duration duration = Duration.ofNanos(System.nanoTime() - began);
            cost = new Cost(subject, statement, readUnits, writeUnits, rowsRead, requests, duration, result, failure);
            readUnits = 0;
            writeUnits = 0;
            rowsRead = 0;
            requests = 0;
        }
        try {
            Objects.requireNonNull(listener).accept(cost);
        } catch (RuntimeException thrown) {
            System.getLogger("dev.dynamogen").log(System.Logger.Level.WARNING, "The listener threw", thrown);
        }
    }

    /** Counts a request for the listener, and gives what it is about; null when there is no listener. */
    @Nullable
    Subject sending(Call<?> call) {
        if (listener == null) {
            return null;
        }
        Subject next = Subject.of(call.request());
        synchronized (this) {
            subject = subject == null ? next : subject.then(next);
            requests++;
        }
        return next;
    }

    static DynamoDbRequest askingForCapacity(DynamoDbRequest request) {
        for (SdkField<?> field : request.sdkFields()) {
            if (field.memberName().equals("ReturnConsumedCapacity")
                    && !ReturnConsumedCapacity.INDEXES.toString().equals(field.getValueOrDefault(request))) {
                DynamoDbRequest.Builder asking = request.toBuilder();
                field.set(asking, ReturnConsumedCapacity.TOTAL.toString());
                return asking.build();
            }
        }
        return request;
    }

    /** Adds a reply. A page that was read ahead may arrive between the runs of its stream, and is then reported alone. */
    void answered(@Nullable Subject sent, Reply<?> reply) {
        if (sent == null) {
            add(reply, false);
        } else {
            begin();
            add(reply, sent.writes());
            end(null, null);
        }
    }

    private synchronized void add(Reply<?> reply, boolean writes) {
        Object reported = reply.response()
                .getValueForField("ConsumedCapacity", Object.class)
                .orElse(List.of());
        for (Object each : reported instanceof List<?> ofTables ? ofTables : List.of(reported)) {
            ConsumedCapacity used = (ConsumedCapacity) each;
            // Only a transaction tells the two kinds apart: one that is repeated with its token is charged as a read.
            boolean split = used.readCapacityUnits() != null || used.writeCapacityUnits() != null;
            readUnits += orZero(split ? used.readCapacityUnits() : writes ? null : used.capacityUnits());
            writeUnits += orZero(split ? used.writeCapacityUnits() : writes ? used.capacityUnits() : null);
        }
        if (!writes) {
            rowsRead += reply.response()
                    .getValueForField("ScannedCount", Integer.class)
                    .orElseGet(() -> (int)
                            reply.items().stream().filter(Objects::nonNull).count());
        }
    }

    private static double orZero(@Nullable Double units) {
        return units == null ? 0 : units;
    }
}
