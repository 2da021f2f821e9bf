package dev.dynamogen.query;

import dev.dynamogen.request.Chunk;
import dev.dynamogen.request.Operation;
import dev.dynamogen.schema.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A point in the reading of a route's partitions. It is a value: going on from it twice reads the same rows twice.
 *
 * @param lanes the partitions that are being read
 * @param unopened the first partition that has not been started
 * @param taken how many rows have been handed out
 * @param round how many rounds of requests this run has made
 * @param <R> the type of the rows
 */
record Walk<R>(BatchReader<R> reader, List<Lane<R>> lanes, int unopened, long taken, int round) {
    /** How many requests of one query may be under way at a time. */
    static final int PARALLELISM = 8;

    /** The least that the first request reads when a filter may drop rows. Each further one reads four times as much. */
    private static final int FILTERED_ROWS = 16;

    /** About how many rows several partitions keep at hand together. */
    private static final int HELD_ROWS = 4_000;

    /** A page of an index's keys can stand for gigabytes of items, so fewer are read when the items are fetched. */
    private static final int FETCHED_ROWS = 4 * Limits.BATCH_GETS;

    /**
     * What one round of requests gave.
     *
     * @param last the last row as it is stored, if that was kept
     */
    record Step<R>(
            List<R> rows,
            int scanned,
            Walk<R> rest,
            @Nullable Map<String, AttributeValue> last) {}

    /** How many more rows the query's limit allows. */
    long allowance() {
        long limit = reader.spec().limit;
        return limit == Spec.UNLIMITED ? limit : limit - taken;
    }

    boolean isFinished() {
        return allowance() <= 0
                || (lanes.isEmpty() && unopened == reader.route().partitions());
    }

    /**
     * Reads once from each partition that is due, and hands out what can be.
     *
     * @param wanted the most rows to hand out
     * @param resumable whether the walk after it must know the key of each partition's last row
     */
    Operation<Step<R>> advance(long wanted, boolean resumable) {
        Route route = reader.route();
        int width = (route.merges() || wanted == Spec.UNLIMITED || round > 0) ? route.lanes() : 1;
        List<Lane<R>> open = new ArrayList<>(lanes);
        int next = unopened;
        while (open.size() < width && next < route.partitions()) {
            open.add(Lane.at(next++, null));
        }
        int limit = requestLimit(wanted);
        boolean keepStored = route.merges() || (resumable && (route.partitions() > 1 || limit > wanted));
        int opened = next;
        if (open.size() == 1) {
            return fill(open.get(0), limit, keepStored).map(lane -> step(open, List.of(lane), opened, wanted));
        }
        List<Operation<Lane<R>>> fills =
                open.stream().map(lane -> fill(lane, limit, keepStored)).toList();
        return Operation.all(fills, PARALLELISM).map(filled -> step(open, filled, opened, wanted));
    }

    private int requestLimit(long wanted) {
        Route route = reader.route();
        long size = reader.spec().requestSize;
        if (size == 0) {
            boolean holdsRows = reader.maker().blank() == null || route.inspects();
            size = (holdsRows && route.lanes() > 1)
                    ? Math.max(FILTERED_ROWS, HELD_ROWS / route.lanes())
                    : Spec.UNLIMITED;
            size = route.fetches() ? Math.min(size, FETCHED_ROWS) : size;
            if (route.filters() && wanted != Spec.UNLIMITED) {
                size = Math.min(size, Math.max(wanted, FILTERED_ROWS) << (2 * Math.min(round, 10)));
            }
        }
        size = route.filters() ? size : Math.min(size, wanted);
        return size == Spec.UNLIMITED ? 0 : (int) Math.min(size, Integer.MAX_VALUE);
    }

    private Operation<Lane<R>> fill(Lane<R> lane, int limit, boolean keepStored) {
        if (!lane.isEmpty()) {
            return Operation.done(lane);
        }
        Map<String, AttributeValue> from = lane.position();
        return reader.read(lane.partition(), from, limit, keepStored)
                .map(batch -> new Lane<>(lane.partition(), from, batch, 0));
    }

    private Step<R> step(List<Lane<R>> before, List<Lane<R>> filled, int opened, long wanted) {
        int scanned = 0;
        for (int i = 0; i < filled.size(); i++) {
            scanned += before.get(i).isEmpty()
                    ? Objects.requireNonNull(filled.get(i).batch()).scanned()
                    : 0;
        }
        Drain<R> drain =
                reader.route().merges() ? Drain.merged(filled, wanted, reader.route()) : Drain.inTurn(filled, wanted);
        Walk<R> rest =
                new Walk<>(reader, drain.lanes(), opened, taken + drain.rows().size(), round + 1);
        return new Step<>(drain.rows(), scanned, rest, drain.last());
    }

    /** The rows from here to the end, a round at a time. */
    Operation<Chunk<R>> chunks() {
        if (isFinished()) {
            return Operation.done(new Chunk<>(List.of(), null));
        }
        return advance(allowance(), false).map(step -> {
            Walk<R> rest = step.rest();
            return new Chunk<>(step.rows(), rest.isFinished() ? null : Operation.defer(rest::chunks));
        });
    }
}
