package dev.dynamogen.internal.query;

import dev.dynamogen.internal.attribute.ValueOrder;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.schema.KeyAttribute;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The order of rows from several partitions: by their group, such as the shards of one time bucket, then by the sort key,
 * and then by the partition's number.
 */
record MergeOrder(Route route) implements Comparator<Lane> {
    /**
     * The last row that a merge has passed, which is all that is needed to go on in every partition.
     *
     * @param earlier a key with the sort key before this row's, if one is known
     */
    record Mark(
            int partition,
            Map<String, AttributeValue> key,
            @Nullable Map<String, AttributeValue> earlier) {}

    int group(int partition) {
        return partition / route.together;
    }

    @Override
    public int compare(Lane left, Lane right) {
        int order = group(left.partition) != group(right.partition)
                ? 0
                : ValueOrder.compare(left.sortValues, right.sortValues, route.descending);
        return order != 0 ? order : Integer.compare(left.partition, right.partition);
    }

    int compareKeys(Map<String, AttributeValue> left, Map<String, AttributeValue> right) {
        return ValueOrder.compare(sortValues(left), sortValues(right), route.descending);
    }

    List<?> sortValues(Map<String, AttributeValue> key) {
        SortKeySpelling runs = route.runs();
        if (runs != null) {
            return runs.sortValues(SortedRuns.firm(key, runs));
        }
        List<Object> values = new ArrayList<>();
        for (KeyAttribute attribute : route.plan.target().sortKey()) {
            AttributeValue value = Objects.requireNonNull(key.get(attribute.name()));
            values.add(value.n() != null ? AttributeValues.MODEL.number(value) : value);
        }
        return values;
    }

    /** The mark after one more row. */
    Mark passing(@Nullable Mark mark, int partition, Map<String, AttributeValue> key) {
        return new Mark(
                partition,
                key,
                mark == null || group(mark.partition()) != group(partition)
                        ? null
                        : compareKeys(mark.key(), key) == 0 ? mark.earlier() : mark.key());
    }

    /** Whether a row of the partition comes before the mark. */
    boolean isPassed(@Nullable Mark mark, int partition, Map<String, AttributeValue> row) {
        if (mark == null || group(mark.partition()) != group(partition)) {
            return false;
        }
        int order = compareKeys(row, mark.key());
        return order < 0 || (order == 0 && partition < mark.partition());
    }

    /**
     * A start key that leaves out no row of the partition after the mark; null for the partition's start. A start key is
     * exclusive and a later partition may tie with the mark, so such a one starts at the sort key before.
     *
     * @param fixed the key attributes that have one value in the partition
     */
    @Nullable
    Map<String, AttributeValue> start(Mark mark, int partition, Map<String, AttributeValue> fixed) {
        Map<String, AttributeValue> sorted = partition > mark.partition() ? mark.earlier() : mark.key();
        if (sorted == null || group(mark.partition()) != group(partition)) {
            return null;
        }
        Map<String, AttributeValue> start = new HashMap<>(mark.key());
        route.plan.target().sortKey().forEach(key -> start.put(key.name(), sorted.get(key.name())));
        start.putAll(fixed);
        SortKeySpelling runs = route.runs();
        return runs == null || partition == mark.partition() ? start : SortedRuns.loose(start, runs);
    }
}
