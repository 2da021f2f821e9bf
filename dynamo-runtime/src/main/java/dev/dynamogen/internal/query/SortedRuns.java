package dev.dynamogen.internal.query;

import dev.dynamogen.internal.query.Batch.Row;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.value.AttributeValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The requests for one batch of an index in the order of its sort key's values. It reads each {@linkplain SortKeySpelling
 * run} to its end and sorts it. Where the rows handed out so far are not just those before one key, the position after a
 * row is <em>loose</em>: a read goes on from it by reading the run again.
 */
final class SortedRuns {
    /** Ends the sort key of a loose position. No time has it, and no template is likely to. */
    private static final String LOOSE = "\ufffe";

    private static final int GROWTH = 4;
    private static final int MOST_ROWS = 1 << 20;

    private final BatchReader index;
    private final SortKeySpelling spelling;
    private final int partition;
    private final int limit;

    /** The row that a loose start is after. */
    private final @Nullable Map<String, AttributeValue> passed;

    private final List<Row> rows = new ArrayList<>();
    private int scanned;
    private int wanted;

    private SortedRuns(
            BatchReader index,
            SortKeySpelling spelling,
            int partition,
            @Nullable Map<String, AttributeValue> passed,
            int limit) {
        this.index = index;
        this.spelling = spelling;
        this.partition = partition;
        this.passed = passed;
        this.limit = limit;
    }

    /** Does what a {@link Feed} does. */
    static Operation<Batch> read(
            BatchReader index,
            SortKeySpelling spelling,
            int partition,
            @Nullable Map<String, AttributeValue> from,
            int limit) {
        Map<String, AttributeValue> passed =
                from == null || firm(from, spelling).equals(from) ? null : firm(from, spelling);
        return new SortedRuns(index, spelling, partition, passed, limit)
                .from(
                        passed == null ? from : spelling.startOfRun(passed),
                        limit == 0 ? 0 : Math.min(limit, MOST_ROWS) + 1);
    }

    /** The position of the same row, from which a read goes on rightly in any partition. */
    static Map<String, AttributeValue> loose(Map<String, AttributeValue> key, SortKeySpelling spelling) {
        Map<String, AttributeValue> loose = new HashMap<>(firm(key, spelling));
        loose.computeIfPresent(spelling.attribute(), (name, text) -> AttributeValue.fromS(text.s() + LOOSE));
        return loose;
    }

    /** The key of the row at a position. */
    static Map<String, AttributeValue> firm(Map<String, AttributeValue> position, SortKeySpelling spelling) {
        String text = AttributeValues.textAt(position, spelling.attribute());
        if (text == null || !text.endsWith(LOOSE)) {
            return position;
        }
        Map<String, AttributeValue> key = new HashMap<>(position);
        key.put(spelling.attribute(), AttributeValue.fromS(text.substring(0, text.length() - LOOSE.length())));
        return key;
    }

    private Operation<Batch> from(@Nullable Map<String, AttributeValue> key, int size) {
        return index.send(partition, key, size, true).then(batch -> {
            rows.addAll(batch.rows());
            scanned += batch.scanned();
            if (wanted == 0) {
                wanted = Math.max(1, passed == null ? Math.min(limit, rows.size()) : limit);
            }
            Batch done = finish(batch.lastKey());
            return done != null ? Operation.done(done) : from(batch.lastKey(), Math.min(size * GROWTH, MOST_ROWS));
        });
    }

    /** The batch, or null when more must be read for it. */
    private @Nullable Batch finish(@Nullable Map<String, AttributeValue> lastKey) {
        int known = lastKey == null ? rows.size() : known(lastKey);
        List<Integer> order =
                spelling.order(rows.stream().limit(known).map(Row::stored).toList());
        int first = passed == null ? 0 : after(order, passed);
        // A merge takes a batch's last key for one that no later row comes before.
        boolean whole = lastKey == null
                || (known == rows.size() && passed == null && (!index.route.merges() || spelling.isSettled(lastKey)));
        if (!whole && known - first < wanted) {
            return null;
        }
        int end = index.spec.requestSize > 0 && limit > 0 ? (int) Math.min(known, (long) first + limit) : known;
        List<Row> kept = new ArrayList<>();
        int furthest = -1;
        for (int i = 0; i < end; i++) {
            int place = order.get(i);
            furthest = Math.max(furthest, place);
            if (i >= first) {
                Row row = rows.get(place);
                kept.add(place == i && furthest == i ? row : row.at(loose(row.stored(), spelling)));
            }
        }
        Map<String, AttributeValue> next = whole && end == known
                ? lastKey
                : index.route.keyOf(kept.get(kept.size() - 1).stored());
        return new Batch(kept, next, scanned, false);
    }

    /** How many of the rows are sure to come before all that the index has after the key. */
    private int known(Map<String, AttributeValue> lastKey) {
        List<Object> open = spelling.run(lastKey);
        boolean isReadAgain = passed != null && spelling.run(passed).equals(open);
        int known = rows.size();
        for (int i = rows.size() - 1;
                i >= 0 && spelling.run(rows.get(i).stored()).equals(open);
                i--) {
            known = isReadAgain || !spelling.isSettled(rows.get(i).stored()) ? i : known;
        }
        return known;
    }

    /** The place after the row, or if that is gone, after those that came before it. */
    private int after(List<Integer> order, Map<String, AttributeValue> row) {
        int before = 0;
        for (int i = 0; i < order.size(); i++) {
            Map<String, AttributeValue> other = rows.get(order.get(i)).stored();
            int side = spelling.compare(other, row);
            if (side == 0 && index.spec.keyOf(other).equals(index.spec.keyOf(row))) {
                return i + 1;
            } else if (side > 0) {
                break;
            }
            before = side < 0 ? i + 1 : before;
        }
        return before;
    }
}
