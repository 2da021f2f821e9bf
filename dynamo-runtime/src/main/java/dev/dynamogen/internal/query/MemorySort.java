package dev.dynamogen.internal.query;

import dev.dynamogen.internal.attribute.AttrPaths;
import dev.dynamogen.internal.attribute.ValueOrder;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.Ordering;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.spi.Place;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Sorts stored rows as DynamoDB orders their values, with absent values and {@code NULL} last.
 */
final class MemorySort {
    /** A row and the values that it is sorted by. */
    record Entry(List<@Nullable Object> values, Map<String, AttributeValue> row) {}

    /** A sorting value is a stored scalar, or the Java value where the stored form keeps no order. */
    private record Column(
            Ordering by,
            @Nullable AttributeValue whenAbsent,
            @Nullable Place<?> decoder,
            UnaryOperator<AttributeValue> respelling) {}

    private final ItemSchema schema;
    private final List<Column> columns = new ArrayList<>();
    private final long limit;

    MemorySort(ItemType<?> type, List<Ordering> order, long limit) {
        this.schema = type.schema();
        this.limit = limit;
        for (Ordering by : order) {
            Place<?> place = new StoredValues(type).place(by.path());
            columns.add(new Column(
                    by,
                    MemberPaths.isDefaulted(type.schema(), by.path()) ? place.absentValue() : null,
                    place.shape().keepsOrder() ? null : place,
                    new StoredValues(type).respelling(by.path())));
        }
    }

    /** The first rows in order. With a limit, only about twice that many are held at a time. */
    Operation<List<Entry>> sort(Operation<Chunk<Entry>> unsorted) {
        return Operation.defer(() -> {
            List<Entry> entries = new ArrayList<>();
            return Chunk.forEach(unsorted, entry -> {
                        entries.add(entry);
                        if (entries.size() / 2 > limit) {
                            trim(entries);
                        }
                    })
                    .map(count -> trim(entries));
        });
    }

    private List<Entry> trim(List<Entry> entries) {
        entries.sort(this::compare);
        entries.subList((int) Math.min(limit, entries.size()), entries.size()).clear();
        return entries;
    }

    Entry entry(Map<String, AttributeValue> row) {
        Map<String, AttributeValue> whole = KeyMembers.addedTo(row, schema);
        List<@Nullable Object> values = new ArrayList<>(columns.size());
        columns.forEach(column -> values.add(value(column, whole)));
        return new Entry(values, row);
    }

    private static @Nullable Object value(Column column, Map<String, AttributeValue> row) {
        Path path = column.by.path();
        AttributeValue stored = AttributeValues.MODEL.find(row, path);
        if (stored == null && AttrPaths.hasParent(row, path)) {
            stored = column.whenAbsent;
        }
        if (stored == null || !AttributeValues.MODEL.type(stored).isScalar()) {
            return null;
        }
        return column.decoder == null ? column.respelling.apply(stored) : column.decoder.read(stored);
    }

    private int compare(Entry left, Entry right) {
        for (int i = 0; i < columns.size(); i++) {
            Object a = left.values.get(i);
            Object b = right.values.get(i);
            int order = a == null || b == null
                    ? Boolean.compare(a == null, b == null)
                    : columns.get(i).by.descending() ? ValueOrder.compare(b, a) : ValueOrder.compare(a, b);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }
}
