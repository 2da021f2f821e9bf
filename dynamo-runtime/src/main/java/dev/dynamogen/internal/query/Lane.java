package dev.dynamogen.internal.query;

import dev.dynamogen.internal.query.Batch.Row;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** How far one partition has been read. */
final class Lane {
    final int partition;

    /** The key, or a row with the key, after which nothing has been handed out; null for the start of the partition. */
    @Nullable
    Map<String, AttributeValue> position;

    /** A key that no row after those at hand comes before; null when there is none, or before the first request. */
    @Nullable
    Map<String, AttributeValue> bound;

    /** What a merge sorts it by. It is compared many times, so the next row's sort key is parsed once. */
    List<?> sortValues = List.of();

    private final Deque<Row> rows = new ArrayDeque<>(0);
    private @Nullable Map<String, AttributeValue> end;

    Lane(int partition, @Nullable Map<String, AttributeValue> from) {
        this.partition = partition;
        this.position = from;
    }

    /** Takes the rows of a reply, and the key after which the next request reads. */
    void fill(List<Row> kept, @Nullable Map<String, AttributeValue> end, @Nullable Map<String, AttributeValue> bound) {
        rows.addAll(kept);
        this.end = end;
        this.bound = bound;
        position = kept.isEmpty() ? end : position;
    }

    Row take() {
        Row row = rows.remove();
        position = rows.isEmpty() ? end : row.stored();
        return row;
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    /** Once it has been read: the key of its next row, or the least that this can be; null when it has no more. */
    @Nullable
    Map<String, AttributeValue> next() {
        return rows.isEmpty() ? bound : rows.element().stored();
    }
}
