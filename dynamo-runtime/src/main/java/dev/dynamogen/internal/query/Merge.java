package dev.dynamogen.internal.query;

import dev.dynamogen.internal.query.Batch.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Interleaves the rows of any number of partitions by their sort key, one group of them after another. A round touches
 * only the partitions that it reads or takes from. Of rows that there is no room for it keeps the first one's key, and
 * reads them again when that is due.
 */
final class Merge extends Walk {
    /** The partitions have equal shares of so many bytes of rows, and as much again goes to those that are read first. */
    private static final long HELD_BYTES = 8 << 20;

    /** A partition's key takes about this much anyway. */
    private static final long LEAST_SHARE = 2 << 10;

    /** The last row that was passed. */
    MergeOrder.@Nullable Mark mark;

    private final Route route;
    private final MergeOrder order;
    private final long share;

    /** The partitions that have been read, and so have a place in the order. */
    private final NavigableSet<Lane> open;

    private long heldBytes;
    private long receivedBytes;

    /** A merge of these partitions, from after the mark if there is one. */
    Merge(BatchReader reader, List<Lane> lanes, Pace pace, MergeOrder.@Nullable Mark mark) {
        super(reader.spec.table, reader, lanes, pace);
        this.mark = mark;
        this.route = reader.route;
        this.order = new MergeOrder(route);
        this.open = new TreeSet<>(order);
        this.share = reader.spec.keepsEveryRow ? Integer.MAX_VALUE : Math.max(LEAST_SHARE, HELD_BYTES / route.lanes());
    }

    @Override
    boolean hasLanes() {
        return !lanes.isEmpty() || !open.isEmpty();
    }

    /** The partitions that must be read before the next row is known, and when none is open, those of so many groups. */
    @Override
    List<Lane> due(int groups) {
        // Nothing limits the size of fetched items, so the first request goes alone and tells it.
        int width = (scanned == 0 && route.plan.fetches()) ? 1 : PARALLELISM;
        if (!awaitsUnopened()) {
            return open.stream().limit(width).takeWhile(Lane::isEmpty).toList();
        }
        int end = order.group(lanes.element().partition) + (open.isEmpty() ? groups : 1);
        return lanes.stream()
                .limit(width)
                .filter(lane -> order.group(lane.partition) < end)
                .toList();
    }

    /** Whether the next row may be in a partition that has not been read. */
    private boolean awaitsUnopened() {
        return !lanes.isEmpty()
                && (open.isEmpty() || order.group(lanes.element().partition) <= order.group(open.first().partition));
    }

    /** No more than is likely to fill a partition's share, going by the replies so far. */
    @Override
    int fitting(int limit) {
        long fits = Math.max(1, share / Math.max(1, receivedBytes / Math.max(1, scanned)));
        return (int) (limit == 0 ? fits : Math.min(limit, fits));
    }

    /** Keeps what there is room for, without the rows that were passed already. */
    @Override
    boolean receive(Lane lane, Batch batch) {
        (lane.bound == null ? lanes : open).remove(lane);
        receivedBytes += batch.rows().stream().mapToLong(Row::bytes).sum();
        List<Row> kept = new ArrayList<>();
        Map<String, AttributeValue> end = lane.position;
        Map<String, AttributeValue> unkept = null;
        long bytes = 0;
        boolean thinned = false;
        for (Row row : batch.rows()) {
            Map<String, AttributeValue> key = route.keyOf(row.stored());
            long needed = bytes + row.bytes();
            if (order.isPassed(mark, lane.partition, key)) {
                thinned = true;
            } else if (needed <= share || heldBytes + needed <= HELD_BYTES || (kept.isEmpty() && isDue(key, lane))) {
                kept.add(row.at(key));
                bytes = needed;
            } else {
                unkept = key;
                break;
            }
            end = key;
        }
        heldBytes += bytes;
        lane.fill(kept, unkept == null ? batch.lastKey() : end, unkept == null ? batch.lastKey() : unkept);
        place(lane);
        return thinned;
    }

    /** Whether this is the row that the lane was read for. It is about to be handed out, so it needs no room. */
    private boolean isDue(Map<String, AttributeValue> key, Lane lane) {
        return lane.bound != null && order.compareKeys(key, lane.bound) <= 0;
    }

    private void place(Lane lane) {
        Map<String, AttributeValue> next = lane.next();
        if (next != null) {
            lane.sortValues = order.sortValues(next);
            open.add(lane);
        }
    }

    @Override
    boolean hasRow() {
        return !awaitsUnopened() && !open.isEmpty() && !open.first().isEmpty();
    }

    @Override
    Row take() {
        Lane lane = Objects.requireNonNull(open.pollFirst());
        Row row = lane.take();
        mark = order.passing(mark, lane.partition, row.stored());
        heldBytes -= row.bytes();
        place(lane);
        return row;
    }
}
