package dev.dynamogen.internal.query;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.query.Batch.Row;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Flights;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Traffic;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One run through some partitions, which hands out the rows of one after another and reads a few of them ahead. It
 * changes only when every request of a round has been answered, so a round that failed can be made again.
 */
sealed class Walk permits Merge {
    /** How many requests of one query may be under way at a time. */
    static final int PARALLELISM = 8;

    /** The partitions that wait for their turn. */
    final Deque<Lane> lanes;

    Pace pace;

    /** How many rows DynamoDB has read. */
    long scanned;

    /** The last row that was handed out. */
    private @Nullable Row last;

    private final String table;
    private final Feed feed;
    private final boolean ofSeveral;

    Walk(String table, Feed feed, List<Lane> lanes, Pace pace) {
        this.table = table;
        this.feed = feed;
        this.ofSeveral = !lanes.isEmpty() && lanes.get(lanes.size() - 1).partition > 0;
        this.lanes = new ArrayDeque<>(lanes);
        this.pace = pace;
    }

    final boolean isFinished() {
        return pace.allowance() <= 0 || !hasLanes();
    }

    /** The attempts to decode the rows from here to the end, a round at a time. */
    final Operation<Chunk<Object>> chunks(long wanted) {
        return Operation.defer(() -> advance(wanted, false))
                .map(attempts -> new Chunk<>(attempts, isFinished() ? null : chunks(wanted)));
    }

    /**
     * Reads once from each partition that is due, and hands out what can be.
     *
     * @param most the most readable rows to hand out
     * @param resumable whether a cursor may be made of the walk after it
     */
    final Operation<List<Object>> advance(long most, boolean resumable) {
        long wanted = Math.min(most, pace.allowance());
        List<Lane> due = isFinished() ? List.of() : due(pace.width(wanted));
        int limit = fitting(pace.requestLimit(wanted));
        boolean mayHaveSpare = limit == 0 ? wanted != QuerySpec.UNLIMITED : limit > wanted;
        boolean keepStored = resumable && (ofSeveral || mayHaveSpare);
        List<Operation<Batch>> reads = new ArrayList<>(due.size());
        due.forEach(lane -> reads.add(feed.read(lane.partition, lane.position, limit, keepStored)));
        Operation<List<Batch>> round =
                reads.size() == 1 ? reads.get(0).map(List::of) : Flights.all(table, Traffic.Load.PAGES, reads);
        return round.map(batches -> {
            boolean thinned = false;
            for (int i = 0; i < due.size(); i++) {
                scanned += batches.get(i).scanned();
                thinned |= receive(due.get(i), batches.get(i));
            }
            return handOut(wanted, thinned);
        });
    }

    private List<Object> handOut(long wanted, boolean thinned) {
        List<Object> attempts = new ArrayList<>();
        int readable = 0;
        while (readable < wanted && hasRow()) {
            last = take();
            attempts.add(last.attempt());
            readable += last.attempt() instanceof MappingException ? 0 : 1;
        }
        pace = pace.after(readable, thinned || readable < attempts.size());
        return attempts;
    }

    /** A row or key that says how far it has got, after a resumable round that did not finish it. */
    final Map<String, AttributeValue> position() {
        return Objects.requireNonNull(ofSeveral ? Objects.requireNonNull(last).stored() : lanes.element().position);
    }

    boolean hasLanes() {
        return !lanes.isEmpty();
    }

    /** The partitions to read now, when so many may be open. */
    List<Lane> due(int width) {
        List<Lane> due = new ArrayList<>(1);
        for (Iterator<Lane> waiting = lanes.iterator(); waiting.hasNext() && due.size() < width; ) {
            due.add(waiting.next());
        }
        due.removeIf(lane -> !lane.isEmpty());
        return due;
    }

    /** The {@code Limit} to send in place of this one. */
    int fitting(int limit) {
        return limit;
    }

    /** Takes a partition's reply, and tells whether rows were dropped that no filter of the plan drops. */
    boolean receive(Lane lane, Batch batch) {
        lane.fill(batch.rows(), batch.lastKey(), batch.lastKey());
        if (lane.next() == null) {
            lanes.remove(lane);
        }
        return batch.thinned();
    }

    /** Whether the next row is at hand. */
    boolean hasRow() {
        return !lanes.isEmpty() && !lanes.element().isEmpty();
    }

    Row take() {
        Row row = lanes.element().take();
        if (lanes.element().next() == null) {
            lanes.remove();
        }
        return row;
    }
}
