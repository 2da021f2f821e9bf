package dev.dynamogen.internal.query;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.batch.BatchGet;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.json.JsonReader;
import dev.dynamogen.internal.plan.statement.ItemMatch;
import dev.dynamogen.internal.query.Batch.Row;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Reply;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.item.Key;
import dev.dynamogen.spi.codec.ValueReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.Select;

/** Sends the requests of one call of a route, and keeps the rows of each reply that match. */
final class BatchReader implements Feed {
    private static final Row DROPPED = new Row(false, Map.of(), 0);

    final QuerySpec<?> spec;
    final Route route;
    final ItemCodec<?> maker;
    final StoredRows rows;
    private final UnaryOperator<AttributeValue> values;
    private final @Nullable Predicate<Map<String, AttributeValue>> check;

    /** A reader, given the call's value for each one in the route. */
    BatchReader(QuerySpec<?> spec, Route route, UnaryOperator<AttributeValue> values, ItemCodec<?> maker) {
        this.spec = spec;
        this.route = route;
        this.values = values;
        this.maker = maker;
        this.rows = spec.rows();
        SortKeySpelling spelling = route.spelling == null ? null : route.spelling.map(values);
        this.check =
                route.checks() ? new RowTests(spec.type).of(route.plan.check().map(values), spelling) : null;
    }

    /** The reader of one segment of its scan. */
    BatchReader ofSegment(int segment) {
        QuerySpec<?> part = spec.copy();
        part.segment = segment;
        return new BatchReader(part, route, values, maker);
    }

    /** Whether DynamoDB can count the rows, and need not send them. */
    boolean onlyCounts() {
        return spec.counts() && check == null && !route.plan.fetches() && !route.merges();
    }

    /** The attributes that have one value in a partition. */
    Map<String, AttributeValue> fixedIn(int partition) {
        return fixedBy(route.key(partition).map(values));
    }

    /** The attributes to which a key condition gives one value. */
    static Map<String, AttributeValue> fixedBy(Condition<AttributeValue> key) {
        return ItemMatch.of(key, attribute -> true, AttributeValues.MODEL).key();
    }

    @Override
    public Operation<Batch> read(
            int partition, @Nullable Map<String, AttributeValue> from, int limit, boolean keepStored) {
        SortKeySpelling runs = route.runs();
        return runs == null
                ? send(partition, from, limit, keepStored)
                : SortedRuns.read(this, runs, partition, from, limit);
    }

    /** One request, whose rows are in the target's own order. */
    Operation<Batch> send(int partition, @Nullable Map<String, AttributeValue> from, int limit, boolean keepStored) {
        RequestText text = route.text(partition);
        DynamoDbRequest request = route.plan.scans() ? scan(text, from, limit) : query(text, from, limit);
        if (onlyCounts()) {
            Row blank = new Row(true, Map.of(), 0);
            return Operation.send(Call.of(request)).map(reply -> {
                int count = reply.response()
                        .getValueForField("Count", Integer.class)
                        .orElseThrow();
                return Batch.of(reply, Collections.nCopies(count, blank));
            });
        } else if (route.inspected != null) {
            Set<String> noted = keepStored || check != null || route.merges() ? route.inspected : null;
            return Operation.send(Call.reading(request, StoredRows.codec(in -> row(in, noted), row -> row(row, row))))
                    .map(reply -> matching(reply, row -> row));
        }
        return Operation.send(Call.<Map<String, AttributeValue>>reading(request, ItemCodec.raw()))
                .then(reply -> route.plan.fetches() && !reply.items().isEmpty()
                        ? fetch(reply)
                        : Operation.done(matching(reply, row -> row(row, row))));
    }

    private QueryRequest query(RequestText text, @Nullable Map<String, AttributeValue> from, int limit) {
        return QueryRequest.builder()
                .tableName(spec.table)
                .indexName(route.plan.index())
                .keyConditionExpression(text.key())
                .scanIndexForward(route.descending ? false : null)
                .filterExpression(text.condition())
                .projectionExpression(text.projection())
                .expressionAttributeNames(text.names())
                .expressionAttributeValues(text.values(values))
                .exclusiveStartKey(from)
                .consistentRead(spec.consistent ? true : null)
                .limit(limit == 0 ? null : limit)
                .select(onlyCounts() ? Select.COUNT : null)
                .build();
    }

    private ScanRequest scan(RequestText text, @Nullable Map<String, AttributeValue> from, int limit) {
        return ScanRequest.builder()
                .tableName(spec.table)
                .indexName(route.plan.index())
                .segment(spec.segment < 0 ? null : spec.segment)
                .totalSegments(spec.segment < 0 ? null : spec.segments)
                .filterExpression(text.condition())
                .projectionExpression(text.projection())
                .expressionAttributeNames(text.names())
                .expressionAttributeValues(text.values(values))
                .exclusiveStartKey(from)
                .consistentRead(spec.consistent ? true : null)
                .limit(limit == 0 ? null : limit)
                .select(onlyCounts() ? Select.COUNT : null)
                .build();
    }

    /** Decoding straight from the reply is several times faster than making the stored row first. */
    private Row row(ValueReader in, @Nullable Set<String> noted) {
        if (noted == null) {
            return new Row(maker.readItem(in), Map.of(), 0);
        }
        JsonReader json = (JsonReader) in;
        Map<String, AttributeValue> stored = json.noting(noted);
        int start = json.offset();
        Object item = maker.readItem(in);
        return check == null || check.test(stored) ? new Row(item, stored, json.offset() - start) : DROPPED;
    }

    /** An index can be behind its table, so the item for a row may be gone, or no longer match. */
    private Row row(Map<String, AttributeValue> stored, @Nullable Map<String, AttributeValue> item) {
        Object attempt = item == null ? null : rows.attemptIf(check, maker::decode, item);
        return item == null || attempt == null
                ? DROPPED
                : new Row(attempt, stored, route.merges() ? ItemSize.of(item) : 0);
    }

    @SuppressWarnings("ReferenceEquality") // The marker is one object.
    private static <I> Batch matching(Reply<I> reply, Function<I, Row> rowOf) {
        List<Row> kept = new ArrayList<>(reply.items().size());
        reply.items().forEach(item -> kept.add(rowOf.apply(item)));
        kept.removeIf(row -> row == DROPPED);
        return Batch.of(reply, kept);
    }

    private Operation<Batch> fetch(Reply<Map<String, AttributeValue>> reply) {
        return fetch(spec, reply.items().stream().map(spec::keyOf).toList())
                .map(found -> matching(reply, row -> row(row, found.get(spec.keyOf(row)))));
    }

    /** The stored items that have these keys. */
    static Operation<Map<Key<Object>, Map<String, AttributeValue>>> fetch(QuerySpec<?> spec, List<Key<Object>> keys) {
        List<Map<String, AttributeValue>> distinct =
                keys.stream().distinct().map(Key::attributes).toList();
        return BatchGet.<Map<String, AttributeValue>>all(spec.table, distinct, ItemCodec.raw(), spec.consistent)
                .map(items -> items.stream().collect(Collectors.toMap(spec::keyOf, item -> item, (one, same) -> one)));
    }
}
