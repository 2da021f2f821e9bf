package dev.dynamogen.internal.query;

import dev.dynamogen.internal.request.Expressions;
import dev.dynamogen.internal.request.Reply;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;

/**
 * The matching rows of one reply.
 *
 * @param lastKey where the reply stopped; null at the end of its partition
 * @param scanned how many rows DynamoDB read
 * @param thinned whether rows may have been dropped by a filter that the read's start knew nothing of
 */
public record Batch(List<Row> rows, @Nullable Map<String, AttributeValue> lastKey, int scanned, boolean thinned) {
    /**
     * One of the rows.
     *
     * @param attempt the {@linkplain StoredRows attempt} to decode it
     * @param stored its keys, or more of it, as the target holds them; it may be empty when nothing asked for that
     * @param bytes about the size of its item, if it waits in a merge
     */
    public record Row(Object attempt, Map<String, AttributeValue> stored, int bytes) {
        Row at(Map<String, AttributeValue> position) {
            return new Row(attempt, position, bytes);
        }
    }

    /** The batch of a feed whose rows have no keys. */
    public static Batch of(
            List<?> attempts, @Nullable Map<String, AttributeValue> lastKey, int scanned, boolean thinned) {
        return new Batch(
                attempts.stream().map(attempt -> new Row(attempt, Map.of(), 0)).toList(), lastKey, scanned, thinned);
    }

    /** The batch of a reply to a query or a scan. */
    public static Batch of(Reply<?> reply, List<Row> rows) {
        Map<String, AttributeValue> lastKey = reply.response() instanceof QueryResponse query
                ? query.lastEvaluatedKey()
                : reply.response(ScanResponse.class).lastEvaluatedKey();
        int scanned =
                reply.response().getValueForField("ScannedCount", Integer.class).orElse(rows.size());
        return new Batch(rows, Expressions.unlessEmpty(lastKey), scanned, false);
    }
}
