package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How well the table or one index serves a query.
 *
 * @param <V> the type of the values
 */
final class AccessPath<V> {
    private static final int PARTITION_POINTS = 10;
    private static final int SORT_POINTS = 5;
    private static final int ORDER_POINTS = 3;
    private static final int FANOUT_POINTS = 1;

    final TableOrIndex target;
    final Conjuncts<V> conjuncts;
    final Partitions<V> partitions;

    /** What the key condition says of the sort key; null when the query does not fix the partition key. */
    final @Nullable SortKeys<V> sortKeys;

    final boolean givesOrder;

    AccessPath(TableOrIndex target, Condition<V> condition, List<Ordering> order, PlanValues<V> values, boolean gets) {
        this.target = target;
        this.conjuncts = new Conjuncts<>(condition);
        this.partitions = new Partitions<>(target.partitionKey(), conjuncts, values);
        this.sortKeys = partitions.keys == null ? null : new SortKeys<>(target, conjuncts, values, gets);
        this.givesOrder = sortKeys != null && !order.isEmpty() && sortKeys.gives(order);
    }

    int score() {
        return sortKeys == null
                ? 0
                : PARTITION_POINTS
                        + (sortKeys.asked ? SORT_POINTS : 0)
                        + (givesOrder ? ORDER_POINTS : 0)
                        - (partitions.fanout != null ? FANOUT_POINTS : 0);
    }

    /** Whether no other can score more for a query with this order. */
    boolean hasFullScore(List<Ordering> order) {
        return score() == PARTITION_POINTS + SORT_POINTS + (order.isEmpty() ? 0 : ORDER_POINTS);
    }

    /** Whether this is the table, and each key condition is a whole primary key. */
    boolean isWholeKey() {
        return target.index() == null && sortKeys != null && sortKeys.fixed && partitions.fanout == null;
    }

    /** The key condition of each query to send. */
    List<Condition<V>> keyConditions() {
        if (partitions.keys == null || sortKeys == null || sortKeys.condition().isNever()) {
            return List.of();
        }
        return partitions.keys.stream()
                .map(key -> key.and(sortKeys.condition()))
                .toList();
    }
}
