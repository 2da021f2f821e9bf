package dev.dynamogen.internal.query;

import dev.dynamogen.internal.attribute.AttrPaths;
import dev.dynamogen.internal.attribute.ValueOrder;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.Ordering;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.spi.Place;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Sorts stored rows as DynamoDB orders their values, with absent values and {@code NULL} last. */
final class MemorySort {
    /** A row and the values that it is sorted by. */
    record Entry(List<@Nullable Object> values, Map<String, AttributeValue> row) {}

    private final ItemSchema schema;
    private final List<Function<Map<String, AttributeValue>, @Nullable Object>> columns = new ArrayList<>();
    private final Comparator<Entry> order;

    MemorySort(ItemType<?> type, List<Ordering> orderings) {
        this.schema = type.schema();
        orderings.forEach(by -> columns.add(column(new StoredValues(type), by.path())));
        this.order = IntStream.range(0, orderings.size())
                .mapToObj(i -> by(i, orderings.get(i).descending()))
                .reduce(Comparator::thenComparing)
                .orElseThrow();
    }

    private static Comparator<Entry> by(int column, boolean descending) {
        Comparator<Object> ascending = ValueOrder::compare;
        return Comparator.comparing(
                entry -> entry.values.get(column), Comparator.nullsLast(descending ? ascending.reversed() : ascending));
    }

    /** A sorting value is a stored scalar, or the Java value where the stored form keeps no order. */
    private static Function<Map<String, AttributeValue>, @Nullable Object> column(StoredValues values, Path path) {
        Place<?> place = values.place(path);
        AttributeValue whenAbsent = MemberPaths.isDefaulted(values.schema(), path) ? place.absentValue() : null;
        UnaryOperator<AttributeValue> respelling = values.respelling(path);
        return row -> {
            AttributeValue stored = values.find(row, path);
            stored = stored == null && AttrPaths.hasParent(row, path) ? whenAbsent : stored;
            if (stored == null || !values.type(stored).isScalar()) {
                return null;
            }
            return place.shape().keepsOrder() ? respelling.apply(stored) : place.read(stored);
        };
    }

    Entry entry(Map<String, AttributeValue> row) {
        Map<String, AttributeValue> whole = KeyMembers.addedTo(row, schema);
        return new Entry(columns.stream().map(column -> column.apply(whole)).toList(), row);
    }

    /** The first rows in order. Only about twice as many as the limit are held at a time. */
    Operation<List<Entry>> sort(Operation<Chunk<Entry>> unsorted, long limit) {
        return Operation.defer(() -> {
            List<Entry> entries = new ArrayList<>();
            return Chunk.forEach(unsorted, entry -> {
                        entries.add(entry);
                        if (entries.size() / 2 > limit) {
                            trim(entries, limit);
                        }
                    })
                    .map(count -> trim(entries, limit));
        });
    }

    private List<Entry> trim(List<Entry> entries, long limit) {
        entries.sort(order);
        entries.subList((int) Math.min(limit, entries.size()), entries.size()).clear();
        return entries;
    }
}
