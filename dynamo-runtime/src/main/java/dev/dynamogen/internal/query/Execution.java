package dev.dynamogen.internal.query;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Interleaving;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.result.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The ways to read rows in the order that their requests give them. Limits, the size of requests and unreadable rows are
 * dealt with here for the builder, declarations and PartiQL alike. Each run of its operations has a walk of its own.
 *
 * @param <R> the type of the rows
 */
public final class Execution<R> {
    private final Supplier<Walk> start;
    private final StoredRows stored;
    private final @Nullable Cursors cursors;

    /** The walks that read all its rows in the background; none when they are read on demand. */
    private final List<Supplier<Walk>> ahead;

    private Execution(Supplier<Walk> start, StoredRows stored, @Nullable Cursors cursors, List<Supplier<Walk>> ahead) {
        this.start = start;
        this.stored = stored;
        this.cursors = cursors;
        this.ahead = ahead;
    }

    /**
     * The execution of a route. It refuses a bad cursor, before any request.
     *
     * @param values gives the call's value for each one in the route
     * @param identity text that only the same query with the same parameters has
     */
    public static <R> Execution<R> of(
            QuerySpec<?> spec,
            Route route,
            UnaryOperator<AttributeValue> values,
            ItemCodec<R> maker,
            Supplier<String> identity) {
        if (spec.cursor != null) {
            spec.refusePagesOfSegments();
        }
        BatchReader reader = new BatchReader(spec, route, values, maker);
        Cursors cursors = new Cursors(reader, identity);
        Supplier<Walk> start = cursors.start();
        List<Supplier<Walk>> ahead = spec.readAhead ? List.of(start) : List.of();
        if (spec.isParallel() && route.plan.scans()) {
            ahead = IntStream.range(0, spec.segments)
                    .<Supplier<Walk>>mapToObj(segment -> () -> new Walk(
                            spec.table, reader.ofSegment(segment), List.of(new Lane(0, null)), Pace.of(reader, 0)))
                    .toList();
        }
        return new Execution<>(start, reader.rows, cursors, ahead);
    }

    /**
     * For the runtime's statements: the execution of one run of requests, whose feed makes rows of type {@code R}. Its
     * pages have the feed's own keys, and no cursors.
     *
     * @param limit the most rows
     * @param requestSize the {@code Limit} of each request; 0 to ask for what is needed
     */
    public static <R> Execution<R> of(
            Feed feed,
            @Nullable Map<String, AttributeValue> from,
            long limit,
            int requestSize,
            StoredRows stored,
            boolean readAhead) {
        Pace pace = new Pace(limit, 0, requestSize, QuerySpec.UNLIMITED, requestSize > 0, 0, 0);
        Supplier<Walk> start = () -> new Walk(stored.table(), feed, List.of(new Lane(0, from)), pace);
        return new Execution<>(start, stored, null, readAhead ? List.of(start) : List.of());
    }

    /** The rows from here to the end, a round at a time. */
    public Operation<Chunk<R>> chunks() {
        return Chunk.reporting(
                chunks(QuerySpec.UNLIMITED, ahead), cursors == null ? null : cursors.reader().spec.progress);
    }

    private Operation<Chunk<R>> chunks(long wanted, List<Supplier<Walk>> background) {
        return Operation.defer(() -> {
            Walk walk = start.get();
            if (background.isEmpty() || walk.isFinished()) {
                return readable(walk.chunks(wanted), QuerySpec.UNLIMITED);
            }
            List<Operation<Chunk<Object>>> runs = background.stream()
                    .map(run -> Operation.defer(() -> run.get().chunks(wanted)))
                    .toList();
            return readable(Interleaving.chunks(stored.table(), runs), walk.pace.allowance());
        });
    }

    /** At most so many rows of the attempts. Those are kept, since a caller who fails on them may come back for them. */
    private Operation<Chunk<R>> readable(Operation<Chunk<Object>> attempts, long most) {
        AtomicReference<Operation<Chunk<Object>>> source = new AtomicReference<>(attempts);
        return Operation.defer(source::get).map(chunk -> {
            source.set(Operation.done(chunk));
            List<R> rows = stored.readable(chunk.items().size() <= most ? chunk.items() : holding(chunk.items(), most));
            Operation<Chunk<Object>> next = rows.size() < most ? chunk.next() : null;
            return new Chunk<>(rows, next == null ? null : readable(next, most - rows.size()));
        });
    }

    /** As many of the first attempts as it takes to have so many readable rows. */
    private static List<Object> holding(List<Object> attempts, long rows) {
        int count = 0;
        for (long missing = rows; count < attempts.size() && missing > 0; count++) {
            missing -= attempts.get(count) instanceof MappingException ? 0 : 1;
        }
        return attempts.subList(0, count);
    }

    /** The first row. */
    public Operation<Optional<R>> first() {
        return Chunk.first(chunks(1, List.of()));
    }

    /** The number of rows. */
    public Operation<Long> count() {
        return Chunk.forEach(chunks(), row -> {});
    }

    /** The page that one request gives; of several partitions, the first rows that any round of requests gives. */
    public Operation<Page<R>> onePage() {
        if (cursors == null || cursors.reader().route.partitions() <= 1) {
            return page(0, QuerySpec.UNLIMITED);
        }
        int size = cursors.reader().spec.requestSize;
        return page(1, size > 0 ? size : QuerySpec.UNLIMITED);
    }

    /** A page of at least so many rows, or of all that are left, however many requests that takes. */
    Operation<Page<R>> page(int least, long most) {
        return Operation.defer(() -> fill(start.get(), new ArrayList<>(), least, most));
    }

    private Operation<Page<R>> fill(Walk walk, List<R> rows, int least, long most) {
        return walk.advance(most - rows.size(), true).then(attempts -> {
            rows.addAll(stored.readable(attempts));
            return walk.isFinished() || rows.size() >= least
                    ? Operation.done(page(rows, walk))
                    : fill(walk, rows, least, most);
        });
    }

    private Page<R> page(List<R> rows, Walk walk) {
        Map<String, AttributeValue> key = Map.of();
        if (!walk.isFinished()) {
            key = cursors == null ? walk.position() : cursors.reader().route.keyOf(walk.position());
        }
        return new Page<>(rows, (int) walk.scanned, key, cursors == null ? Optional::empty : () -> cursors.after(walk));
    }
}
