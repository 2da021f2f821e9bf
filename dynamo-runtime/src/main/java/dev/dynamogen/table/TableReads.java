package dev.dynamogen.table;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.batch.BatchGet;
import dev.dynamogen.internal.query.Pages;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Expressions;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Reply;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.BatchIncompleteException;
import dev.dynamogen.result.ItemNotFoundException;
import dev.dynamogen.result.Page;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeyLayout;
import dev.dynamogen.spi.schema.TypeMarker;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;
import software.amazon.awssdk.services.dynamodb.model.Select;

/** The reads of one table by key, and its raw queries and scans. */
final class TableReads<T> {
    private final TypedTable<T> target;
    private final boolean consistent;

    private final @Nullable LongConsumer progress;

    TableReads(TypedTable<T> target) {
        this.progress = target.progress();
        this.target = target;
        this.consistent = target.has(TypedTable.Option.CONSISTENT_READ);
    }

    private @Nullable Boolean consistentRead() {
        return consistent ? true : null;
    }

    Operation<Optional<T>> find(Key<? extends T> key) {
        return get(key).map(attempts -> {
            List<T> found = target.shown(attempts);
            return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
        });
    }

    private Operation<List<Object>> get(Key<? extends T> key) {
        GetItemRequest request = GetItemRequest.builder()
                .tableName(target.table())
                .key(key.attributes())
                .consistentRead(consistentRead())
                .build();
        return Operation.send(Call.reading(request, attempts())).map(Reply::items);
    }

    private ItemCodec<Object> attempts() {
        return target.rows().attempts(target.type().codec());
    }

    /** There is nothing to go on with, and a row that cannot be read must not pass for a missing one. */
    Operation<T> load(Key<? extends T> key) {
        TableReads<T> strict = target.onUnreadable() == null ? this : new TableReads<>(target.handling(null));
        return strict.find(key).map(item -> item.orElseThrow(() -> new ItemNotFoundException(target.table(), key)));
    }

    Operation<List<T>> loadAll(Collection<? extends Key<? extends T>> keys) {
        return load(keys, true).map(load -> {
            if (!load.unprocessed().isEmpty()) {
                throw new BatchIncompleteException(target.table(), load.unprocessed(), load.items(), null);
            }
            return load.items();
        });
    }

    Operation<PartialLoad<T>> tryLoadAll(Collection<? extends Key<? extends T>> keys) {
        return load(keys, false);
    }

    private Operation<PartialLoad<T>> load(Collection<? extends Key<? extends T>> keys, boolean retry) {
        return new BatchGet<>(target.table(), attempts(), consistent, retry, progress)
                .read(distinct(keys))
                .map(read -> new PartialLoad<>(
                        target.shown(read.items()),
                        read.unprocessed().stream()
                                .map(key -> Key.<T>of(key.attributes()))
                                .toList()));
    }

    private static List<Map<String, AttributeValue>> distinct(Collection<? extends Key<?>> keys) {
        Set<Key<?>> seen = new HashSet<>(keys.size() * 2);
        List<Map<String, AttributeValue>> distinct = new ArrayList<>(keys.size());
        for (Key<?> key : keys) {
            if (seen.add(key)) {
                distinct.add(key.attributes());
            }
        }
        return distinct;
    }

    static Consumer<QueryRequest.Builder> keyCondition(
            String expression, Map<String, String> names, Map<String, AttributeValue> values) {
        return request -> request.keyConditionExpression(expression)
                .expressionAttributeNames(Expressions.unlessEmpty(names))
                .expressionAttributeValues(Expressions.unlessEmpty(values));
    }

    Operation<Page<T>> queryPage(Consumer<QueryRequest.Builder> details) {
        return Pages.withCapacity(page(query(details)));
    }

    Operation<Page<T>> scanPage(Consumer<ScanRequest.Builder> details) {
        return Pages.withCapacity(page(scan(details)));
    }

    Operation<Chunk<T>> queryAll(Consumer<QueryRequest.Builder> details) {
        QueryRequest first = query(details);
        return Chunk.reporting(
                chunks(
                        first,
                        start -> first.toBuilder().exclusiveStartKey(start).build()),
                progress);
    }

    Operation<Chunk<T>> scanAll(Consumer<ScanRequest.Builder> details) {
        ScanRequest first = scan(details);
        return Chunk.reporting(
                chunks(
                        first,
                        start -> first.toBuilder().exclusiveStartKey(start).build()),
                progress);
    }

    private QueryRequest query(Consumer<QueryRequest.Builder> details) {
        QueryRequest request = QueryRequest.builder()
                .consistentRead(consistentRead())
                .applyMutation(details)
                .tableName(target.table())
                .build();
        requireWholeItems(
                request.projectionExpression() != null || request.hasAttributesToGet(),
                request.select(),
                request.indexName());
        return request;
    }

    private ScanRequest scan(Consumer<ScanRequest.Builder> details) {
        ScanRequest request = ScanRequest.builder()
                .consistentRead(consistentRead())
                .applyMutation(details)
                .tableName(target.table())
                .build();
        requireWholeItems(
                request.projectionExpression() != null || request.hasAttributesToGet(),
                request.select(),
                request.indexName());
        return request;
    }

    /** Half an item would look like a whole one, and storing it would wipe the rest. */
    private void requireWholeItems(boolean projects, @Nullable Select select, @Nullable String index) {
        boolean whole = select == Select.ALL_ATTRIBUTES
                || (!projects
                        && select != Select.COUNT
                        && (index == null
                                || target.definition()
                                        .index(index)
                                        .filter(known -> known.holds() == Projection.ALL)
                                        .isPresent()));
        if (!whole) {
            throw new IllegalArgumentException(
                    "A raw read of " + target.type().schema().typeName()
                            + " must return whole items: no projection or count, and on an index"
                            + " that is not declared to hold every attribute, select(Select.ALL_ATTRIBUTES). The query builder's select(...) and count() read less");
        }
    }

    private Operation<Chunk<T>> chunks(
            DynamoDbRequest request, Function<Map<String, AttributeValue>, DynamoDbRequest> resumed) {
        return page(request)
                .map(page -> new Chunk<>(
                        page.items(),
                        page.lastEvaluatedKey()
                                .map(start -> chunks(resumed.apply(start), resumed))
                                .orElse(null)));
    }

    private Operation<Page<T>> page(DynamoDbRequest request) {
        ItemCodec<T> codec = target.type().codec();
        if (!target.type().schema().sharesTable()) {
            return Operation.send(Call.reading(request, attempts()))
                    .map(reply -> page(reply.items(), reply.response()));
        }
        StoredRows rows = target.rows();
        return Operation.send(Call.reading(request, ItemCodec.raw()))
                .map(reply -> page(
                        reply.items().stream()
                                .filter(this::mayBeOwn)
                                .map(row -> rows.attempt(codec::decode, row))
                                .toList(),
                        reply.response()));
    }

    /** A row whose type nothing tells is kept, so that decoding it fails and says why. */
    private boolean mayBeOwn(Map<String, AttributeValue> row) {
        ItemSchema schema = target.type().schema();
        TypeMarker marker = schema.marker();
        AttributeValue type = marker == null ? null : row.get(marker.attribute());
        if (marker != null && type != null && type.s() != null) {
            return type.s().equals(marker.value());
        }
        return schema.fit(name -> Objects.requireNonNull(row.get(name), name).s()) != KeyLayout.Fit.OTHER;
    }

    private Page<T> page(List<?> items, DynamoDbResponse response) {
        Supplier<Optional<String>> noCursor = () -> {
            throw new IllegalStateException(
                    "A raw page has no cursor; resume it from lastEvaluatedKey(), or use the query builder");
        };
        if (response instanceof QueryResponse query) {
            return new Page<>(target.shown(items), query.scannedCount(), query.lastEvaluatedKey(), noCursor);
        }
        ScanResponse scan = (ScanResponse) response;
        return new Page<>(target.shown(items), scan.scannedCount(), scan.lastEvaluatedKey(), noCursor);
    }
}
