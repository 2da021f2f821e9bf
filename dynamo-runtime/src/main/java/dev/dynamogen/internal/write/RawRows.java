package dev.dynamogen.internal.write;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.batch.Backoff;
import dev.dynamogen.internal.plan.TypeCondition;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Interleaving;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Reply;
import dev.dynamogen.internal.request.Sweep;
import dev.dynamogen.internal.request.Traffic;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;

/** The rows of a table as they are stored, expired ones included. */
public final class RawRows {
    private static final int THROTTLED_WAITS = 30;

    private RawRows() {}

    /** Every row, a page at a time, from several segments at once. */
    public static Operation<Chunk<Map<String, AttributeValue>>> scan(String table, boolean consistent) {
        return Operation.traffic()
                .map(Traffic::concurrency)
                .then(segments -> Interleaving.chunks(
                        table,
                        IntStream.range(0, segments)
                                .mapToObj(segment -> page(ScanRequest.builder()
                                        .tableName(table)
                                        .consistentRead(consistent)
                                        .segment(segment)
                                        .totalSegments(segments)
                                        .build()))
                                .toList()));
    }

    /**
     * Works on every row, several at a time.
     *
     * @param work gives for a row the step that notes its outcome. Those steps run one at a time
     * @param afterPage gets the number of rows of each page that is done
     */
    public static Operation<Boolean> visit(
            String table, Function<Map<String, AttributeValue>, Operation<Runnable>> work, IntConsumer afterPage) {
        return visit(scan(table, true), table, work, afterPage);
    }

    private static Operation<Boolean> visit(
            Operation<Chunk<Map<String, AttributeValue>>> rows,
            String table,
            Function<Map<String, AttributeValue>, Operation<Runnable>> work,
            IntConsumer afterPage) {
        return rows.then(page -> Sweep.of(table, page.items(), work, Runnable::run)
                .then(noted -> {
                    afterPage.accept(page.items().size());
                    return page.next() == null ? Operation.done(true) : visit(page.next(), table, work, afterPage);
                }));
    }

    private static Operation<Chunk<Map<String, AttributeValue>>> page(ScanRequest request) {
        return send(Call.reading(request, ItemCodec.raw()), 0).map(reply -> {
            Map<String, AttributeValue> last =
                    reply.response(ScanResponse.class).lastEvaluatedKey();
            return new Chunk<>(
                    reply.items(),
                    last.isEmpty()
                            ? null
                            : page(request.toBuilder().exclusiveStartKey(last).build()));
        });
    }

    /** Whether the table has a row. The count that {@code DescribeTable} gives is hours old. */
    public static Operation<Boolean> exist(String table) {
        return Chunk.first(page(ScanRequest.builder()
                        .tableName(table)
                        .consistentRead(true)
                        .limit(1)
                        .build()))
                .map(Optional::isPresent);
    }

    /** A pass over a whole table can use up its capacity for longer than the SDK keeps trying, and would start anew. */
    public static <T> Operation<Reply<T>> send(Call<T> call, int waits) {
        return Operation.send(call)
                .recover(
                        DynamoDbException.class,
                        refusal -> waits < THROTTLED_WAITS && refusal.isThrottlingException()
                                ? Backoff.after(waits).then(waited -> send(call, waits + 1))
                                : Operation.failed(refusal));
    }

    /** The row as it is now. */
    public static Operation<Optional<Map<String, AttributeValue>>> get(String table, Map<String, AttributeValue> key) {
        return send(getting(table, key), 0).map(Reply::item);
    }

    static Call<Map<String, AttributeValue>> getting(String table, Map<String, AttributeValue> key) {
        return Call.reading(
                GetItemRequest.builder()
                        .tableName(table)
                        .key(key)
                        .consistentRead(true)
                        .build(),
                ItemCodec.raw());
    }

    /** Whether the row is, by its type attribute or else its primary key, of another member of a single table. */
    public static boolean isOfAnotherType(ItemSchema schema, Map<String, AttributeValue> row) {
        return TypeCondition.isOfAnotherType(schema, attribute -> AttributeValues.textAt(row, attribute));
    }
}
