package dev.dynamogen.table;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.batch.BatchGet;
import dev.dynamogen.internal.plan.TypeCondition;
import dev.dynamogen.internal.query.Batch;
import dev.dynamogen.internal.query.Pages;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Expressions;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Reply;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.BatchIncompleteException;
import dev.dynamogen.result.ItemNotFoundException;
import dev.dynamogen.result.Page;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.util.SdkAutoConstructList;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.Select;

/** The reads of one table by key, and its raw queries and scans. */
record TableReads<T>(TypedTable<T> target) {
    private @Nullable Boolean consistentRead() {
        return target.has(TypedTable.Option.CONSISTENT_READ) ? true : null;
    }

    private ItemCodec<Object> attempts() {
        return target.rows().attempts(target.type().codec());
    }

    Operation<Optional<T>> find(Key<? extends T> key) {
        GetItemRequest request = GetItemRequest.builder()
                .tableName(target.table())
                .key(key.attributes())
                .consistentRead(consistentRead())
                .build();
        return Operation.send(Call.reading(request, attempts())).map(reply -> {
            List<T> found = target.shown(reply.items());
            return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
        });
    }

    /** There is nothing to go on with, and a row that cannot be read must not pass for a missing one. */
    Operation<T> load(Key<? extends T> key) {
        return new TableReads<>(target.handling(null))
                .find(key)
                .map(item -> item.orElseThrow(() -> new ItemNotFoundException(target.table(), key)));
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
        return new BatchGet<>(target.table(), attempts(), consistentRead() != null, retry, target.progress())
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
        return Chunk.reporting(chunks(query(details)), target.progress());
    }

    Operation<Chunk<T>> scanAll(Consumer<ScanRequest.Builder> details) {
        return Chunk.reporting(chunks(scan(details)), target.progress());
    }

    private DynamoDbRequest query(Consumer<QueryRequest.Builder> details) {
        return ofWholeItems(QueryRequest.builder()
                .consistentRead(consistentRead())
                .applyMutation(details)
                .tableName(target.table())
                .build());
    }

    private DynamoDbRequest scan(Consumer<ScanRequest.Builder> details) {
        return ofWholeItems(ScanRequest.builder()
                .consistentRead(consistentRead())
                .applyMutation(details)
                .tableName(target.table())
                .build());
    }

    /** Half an item would look like a whole one, and storing it would wipe the rest. */
    private DynamoDbRequest ofWholeItems(DynamoDbRequest request) {
        Select select = Select.fromValue(
                request.getValueForField("Select", String.class).orElse(null));
        boolean projects = request.getValueForField("ProjectionExpression", String.class)
                        .isPresent()
                || !(request.getValueForField("AttributesToGet", List.class).orElseThrow()
                        instanceof SdkAutoConstructList);
        boolean holdsAll = request.getValueForField("IndexName", String.class)
                .map(name -> target.definition()
                        .index(name)
                        .filter(index -> index.holds() == Projection.ALL)
                        .isPresent())
                .orElse(true);
        if (select != Select.ALL_ATTRIBUTES && (projects || select == Select.COUNT || !holdsAll)) {
            throw new IllegalArgumentException(
                    "A raw read of " + target.type().schema().typeName()
                            + " must return whole items: no projection or count, and on an index"
                            + " that is not declared to hold every attribute, select(Select.ALL_ATTRIBUTES). The query builder's select(...) and count() read less");
        }
        return request;
    }

    private Operation<Chunk<T>> chunks(DynamoDbRequest request) {
        return page(request)
                .map(page -> new Chunk<>(
                        page.items(),
                        page.lastEvaluatedKey()
                                .map(key -> chunks(after(request, key)))
                                .orElse(null)));
    }

    private static DynamoDbRequest after(DynamoDbRequest request, Map<String, AttributeValue> key) {
        return request instanceof QueryRequest query
                ? query.copy(next -> next.exclusiveStartKey(key))
                : ((ScanRequest) request).copy(next -> next.exclusiveStartKey(key));
    }

    private Operation<Page<T>> page(DynamoDbRequest request) {
        ItemSchema schema = target.type().schema();
        if (!schema.sharesTable()) {
            return Operation.send(Call.reading(request, attempts())).map(reply -> page(reply, reply.items()));
        }
        // A row whose type nothing tells is kept, so that decoding it fails and says why.
        return Operation.send(Call.reading(request, ItemCodec.raw()))
                .map(reply -> page(
                        reply,
                        reply.items().stream()
                                .filter(row -> !TypeCondition.isOfAnotherType(
                                        schema, name -> AttributeValues.textAt(row, name)))
                                .map(attempts()::decode)
                                .toList()));
    }

    private Page<T> page(Reply<?> reply, List<?> attempts) {
        Batch read = Batch.of(reply, List.of());
        return new Page<>(
                target.shown(attempts), read.scanned(), Objects.requireNonNullElse(read.lastKey(), Map.of()), () -> {
                    throw new IllegalStateException(
                            "A raw page has no cursor; resume it from lastEvaluatedKey(), or use the query builder");
                });
    }
}
