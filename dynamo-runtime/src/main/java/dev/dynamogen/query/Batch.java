package dev.dynamogen.query;

import dev.dynamogen.request.Expressions;
import dev.dynamogen.request.Reply;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;

/**
 * The matching rows of one reply.
 *
 * @param stored each of them as the target holds it; empty when nothing asked for that
 * @param lastKey where the reply stopped; null at the end of its partition
 * @param scanned how many rows DynamoDB read
 * @param <R> the type of the rows
 */
record Batch<R>(
        List<R> rows,
        List<Map<String, AttributeValue>> stored,
        @Nullable Map<String, AttributeValue> lastKey,
        int scanned) {
    /** The batch of a reply to a query or a scan. */
    static <R> Batch<R> of(Reply<?> reply, List<R> rows, List<Map<String, AttributeValue>> stored) {
        if (reply.response() instanceof QueryResponse query) {
            return new Batch<>(
                    rows,
                    stored,
                    Expressions.unlessEmpty(query.lastEvaluatedKey()),
                    Objects.requireNonNullElse(query.scannedCount(), rows.size()));
        }
        ScanResponse scan = reply.response(ScanResponse.class);
        return new Batch<>(
                rows,
                stored,
                Expressions.unlessEmpty(scan.lastEvaluatedKey()),
                Objects.requireNonNullElse(scan.scannedCount(), rows.size()));
    }

    /** The batch for a reply that only counts. */
    static <R> Batch<R> counted(Reply<?> reply, R blank) {
        int count = reply.response() instanceof QueryResponse query
                ? query.count()
                : reply.response(ScanResponse.class).count();
        return of(reply, Collections.nCopies(count, blank), List.of());
    }
}
