package dev.dynamogen.query;

import dev.dynamogen.batch.BatchGet;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.item.Key;
import dev.dynamogen.request.Call;
import dev.dynamogen.request.Operation;
import dev.dynamogen.request.Reply;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.Select;

/**
 * Sends one request of a route, and keeps the rows of its reply that match.
 *
 * @param <R> the type of the rows
 */
record BatchReader<R>(Spec<?> spec, Route route, RowMaker<R> maker) {
    /**
     * Reads on from a key, or from the start.
     *
     * @param limit the request's {@code Limit}; 0 for none
     * @param keepStored whether the batch must have its rows as they are stored, too
     */
    Operation<Batch<R>> read(int partition, @Nullable Map<String, AttributeValue> from, int limit, boolean keepStored) {
        boolean plain = !keepStored && !route.inspects();
        R blank = plain ? maker.blank() : null;
        ItemCodec<R> codec = plain ? maker.codec() : null;
        DynamoDbRequest request = request(
                route.expressions().apply(partition),
                from,
                limit == 0 ? null : limit,
                blank == null ? null : Select.COUNT);
        if (blank != null) {
            return Operation.send(Call.of(request)).map(reply -> Batch.counted(reply, blank));
        } else if (codec != null) {
            return Operation.send(Call.<R>reading(request, codec))
                    .map(reply -> Batch.of(reply, reply.items(), List.of()));
        }
        return Operation.send(Call.<Map<String, AttributeValue>>reading(request, ItemCodec.raw()))
                .then(reply -> route.fetches() && !reply.items().isEmpty()
                        ? fetch(reply)
                        : Operation.done(matching(reply, row -> row)));
    }

    private DynamoDbRequest request(
            Route.Wording wording,
            @Nullable Map<String, AttributeValue> from,
            @Nullable Integer limit,
            @Nullable Select select) {
        IndexDefinition index = route.target().index();
        if (route.scans()) {
            return ScanRequest.builder()
                    .tableName(spec.source.deployedName())
                    .indexName(index == null ? null : index.name())
                    .filterExpression(wording.filter())
                    .projectionExpression(wording.projection())
                    .expressionAttributeNames(wording.names())
                    .expressionAttributeValues(wording.values())
                    .exclusiveStartKey(from)
                    .consistentRead(spec.consistent ? true : null)
                    .limit(limit)
                    .select(select)
                    .build();
        }
        return QueryRequest.builder()
                .tableName(spec.source.deployedName())
                .indexName(index == null ? null : index.name())
                .keyConditionExpression(wording.key())
                .scanIndexForward(route.descending() ? false : null)
                .filterExpression(wording.filter())
                .projectionExpression(wording.projection())
                .expressionAttributeNames(wording.names())
                .expressionAttributeValues(wording.values())
                .exclusiveStartKey(from)
                .consistentRead(spec.consistent ? true : null)
                .limit(limit)
                .select(select)
                .build();
    }

    private Operation<Batch<R>> fetch(Reply<Map<String, AttributeValue>> reply) {
        TableDefinition table = spec.source.schema().table();
        List<Key<Object>> keys =
                reply.items().stream().map(row -> Key.from(table, row)).toList();
        return fetch(spec.source, keys, spec.consistent)
                .map(found -> matching(reply, row -> found.get(Key.from(table, row))));
    }

    /** The stored items that have these keys. */
    static Operation<Map<Key<Object>, Map<String, AttributeValue>>> fetch(
            Source<?> source, Collection<Key<Object>> keys, boolean consistent) {
        List<Map<String, AttributeValue>> distinct =
                keys.stream().distinct().map(Key::attributes).toList();
        return BatchGet.<Map<String, AttributeValue>>all(source.deployedName(), distinct, ItemCodec.raw(), consistent)
                .map(items -> {
                    Map<Key<Object>, Map<String, AttributeValue>> found = new HashMap<>();
                    items.forEach(item -> found.put(Key.from(source.schema().table(), item), item));
                    return found;
                });
    }

    /** An index can be behind its table, so the item for a row may be gone, or no longer match. */
    private Batch<R> matching(
            Reply<Map<String, AttributeValue>> reply,
            Function<Map<String, AttributeValue>, @Nullable Map<String, AttributeValue>> itemOf) {
        Predicate<Map<String, AttributeValue>> check = route.check();
        List<R> rows = new ArrayList<>(reply.items().size());
        List<Map<String, AttributeValue>> stored = new ArrayList<>(reply.items().size());
        for (Map<String, AttributeValue> row : reply.items()) {
            Map<String, AttributeValue> item = itemOf.apply(row);
            if (item != null && (check == null || check.test(item))) {
                rows.add(maker.fromStored().apply(item));
                stored.add(row);
            }
        }
        return Batch.of(reply, rows, stored);
    }
}
