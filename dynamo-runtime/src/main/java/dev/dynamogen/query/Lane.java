package dev.dynamogen.query;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * How far one partition has been read.
 *
 * @param from the key after which its batch starts; null for the start of the partition
 * @param batch the rows at hand; null before the first request
 * @param taken how many of them have been handed out
 * @param <R> the type of the rows
 */
record Lane<R>(
        int partition,
        @Nullable Map<String, AttributeValue> from,
        @Nullable Batch<R> batch,
        int taken) {
    static <R> Lane<R> at(int partition, @Nullable Map<String, AttributeValue> from) {
        return new Lane<>(partition, from, null, 0);
    }

    /** The rows at hand that have not been handed out. */
    List<R> waiting() {
        if (batch == null) {
            return List.of();
        }
        return taken == 0
                ? batch.rows()
                : batch.rows().subList(taken, batch.rows().size());
    }

    boolean isEmpty() {
        return batch == null || taken == batch.rows().size();
    }

    boolean isFinished() {
        return batch != null && isEmpty() && batch.lastKey() == null;
    }

    Lane<R> take(int rows) {
        return new Lane<>(partition, from, batch, taken + rows);
    }

    /** The waiting row with this offset from the first, as it is stored. */
    Map<String, AttributeValue> stored(int offset) {
        return Objects.requireNonNull(batch).stored().get(taken + offset);
    }

    /** The key, or a row with the key, after which reading goes on; null for the start of the partition. */
    @Nullable
    Map<String, AttributeValue> position() {
        if (batch != null && isEmpty()) {
            return batch.lastKey();
        }
        return taken == 0 ? from : stored(-1);
    }
}
