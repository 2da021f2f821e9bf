package dev.dynamogen.plan;

import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.Path;
import dev.dynamogen.schema.DerivedKey;
import dev.dynamogen.schema.ItemSchema;
import dev.dynamogen.schema.KeyAttribute;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How well the table or one index serves a query.
 *
 * @param <V> the type of the values
 */
final class Candidate<V> {
    private static final int PARTITION_POINTS = 10;
    private static final int SORT_POINTS = 5;
    private static final int ORDER_POINTS = 3;

    final Target target;
    /** The key condition of each partition; null when the query does not fix the partition key. */
    final @Nullable List<Condition<V>> partitions;

    private final ItemSchema schema;
    private final Conjuncts<V> conjuncts;
    private Condition<V> range = Condition.always();
    private boolean rangeAsked;
    private boolean sortKeyFixed = true;
    private boolean givesOrder;

    Candidate(ItemSchema schema, Target target, Conjuncts<V> all, List<Ordering> order, PlanValues<V> values) {
        this.schema = schema;
        this.target = target;
        this.conjuncts = all.fresh();
        this.partitions = Partitions.of(schema, target.partitionKey(), conjuncts, values);
        if (partitions != null) {
            matchSortKey(values);
            givesOrder = !order.isEmpty() && follows(order);
        }
    }

    private void matchSortKey(PlanValues<V> values) {
        for (int i = 0; sortKeyFixed && i < target.sortKey().size(); i++) {
            String attribute = target.sortKey().get(i).name();
            SortMatch<V> match = PlainSortKey.match(schema, attribute, conjuncts, values);
            DerivedKey derived = schema.derivedKey(attribute);
            if (derived != null && !match.asked()) {
                match = new DerivedSortKey<>(schema, derived, conjuncts, values).match();
            }
            range = range.isAlways() ? match.condition() : range.and(match.condition());
            rangeAsked |= match.asked();
            sortKeyFixed = match.fixed();
        }
    }

    /** Whether reading by the sort key, one way or the other, gives the order. */
    private boolean follows(List<Ordering> order) {
        List<String> parts = sortParts();
        List<Ordering> open = unfixed(order, conjuncts);
        if (open.isEmpty()) {
            return parts.contains(order.get(0).path().root());
        }
        parts.removeIf(part -> conjuncts.equality(part) != null);
        for (int i = 0; i < open.size(); i++) {
            Ordering by = open.get(i);
            if (i == parts.size()
                    || !by.path().equals(Path.of(parts.get(i)))
                    || by.descending() != open.get(0).descending()) {
                return false;
            }
        }
        return true;
    }

    /** The order without what cannot matter: repeats, and attributes that have one value in every row. */
    static <V> List<Ordering> unfixed(List<Ordering> order, Conjuncts<V> conjuncts) {
        List<Ordering> open = new ArrayList<>(order);
        for (int i = open.size() - 1; i >= 0; i--) {
            Path path = open.get(i).path();
            if ((path.isTopLevel() && conjuncts.equality(path.root()) != null)
                    || (i > 0
                            && open.subList(0, i).stream()
                                    .anyMatch(by -> by.path().equals(path)))) {
                open.remove(i);
            }
        }
        return open;
    }

    /** The members that the sort key orders by, as far as it keeps their order. */
    private List<String> sortParts() {
        List<String> parts = new ArrayList<>();
        for (KeyAttribute key : target.sortKey()) {
            DerivedKey derived = schema.derivedKey(key.name());
            for (int slot = 0;
                    slot < (derived == null ? 1 : derived.template().slots().size());
                    slot++) {
                String member = derived == null
                        ? key.name()
                        : derived.template().slots().get(slot).attribute();
                boolean ordered = derived == null
                        ? Members.keepsOrder(schema, Path.of(member))
                        : TemplateText.keepsOrder(schema, derived.template(), slot);
                if (!ordered && conjuncts.equality(member) == null) {
                    return parts;
                }
                parts.add(member);
            }
        }
        return parts;
    }

    int score() {
        return partitions == null
                ? 0
                : PARTITION_POINTS + (rangeAsked ? SORT_POINTS : 0) + (givesOrder ? ORDER_POINTS : 0);
    }

    boolean givesOrder() {
        return givesOrder;
    }

    /** Whether this is the table, and each key condition is a whole primary key. */
    boolean isWholeKey() {
        return target.index() == null && partitions != null && sortKeyFixed;
    }

    /** The key condition of each query to send. */
    List<Condition<V>> keyConditions() {
        if (partitions == null || range.isNever()) {
            return List.of();
        } else if (range.isAlways()) {
            return partitions;
        }
        List<Condition<V>> keys = new ArrayList<>(partitions.size());
        for (Condition<V> partition : partitions) {
            keys.add(partition.and(range));
        }
        return keys;
    }

    /** The parts of the condition that the key condition does not settle. */
    List<Condition<V>> unserved() {
        return conjuncts.unserved();
    }
}
