package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.TypeMarker;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plans one query. Whatever it chooses, the rows are the same.
 *
 * @param <V> the type of the values
 */
public final class Planner<V> {
    private final ItemSchema schema;
    private final QueryShape<V> query;
    private final PlanValues<V> values;
    private final Condition<V> asked;
    private final Condition<V> ofOwnType;

    /** A planner for a query about one item type. */
    public Planner(QueryShape<V> query, PlanValues<V> values) {
        this.schema = values.schema();
        this.query = query;
        this.values = values;
        this.asked = new Lowering<>(values).lower(query.where());
        this.ofOwnType =
                asked.and(TypeCondition.mayBeOwn(schema, values::ofString)).and(query.live());
    }

    /** A type attribute that keys an index stands like a derived key: a row is in the index once it has been given one. */
    private Condition<V> condition(TableOrIndex target) {
        TypeMarker marker = schema.marker();
        return marker != null && target.isKey(marker.attribute())
                ? asked.and(TypeCondition.isMarked(schema, values::ofString)).and(query.live())
                : ofOwnType;
    }

    /**
     * The best plan, or the one that the query demands.
     *
     * @throws IllegalArgumentException when the demanded index could give another answer than the table
     */
    public Plan<V> plan() {
        return plan(choose(false), true);
    }

    /** The plan for the demanded target, which the build has found to give the table's answer. */
    public Plan<V> planAsChecked() {
        return plan(candidate(Objects.requireNonNull(query.target())), true);
    }

    /** The same for reading in pages, where an index that gives the order beats one that would need a sort in memory. */
    public Plan<V> planForPages() {
        Plan<V> best = plan();
        return best.sort().isEmpty() ? best : plan(choose(true), true);
    }

    /** The same for a caller who keeps every row, which are sorted in memory where the key orders only one spelling. */
    public Plan<V> planForAll() {
        Plan<V> best = plan();
        KeyReliance reliance = best.reliance();
        return best.keyOrder() != null && reliance != null && reliance.needsOneSpelling()
                ? plan(choose(false), false)
                : best;
    }

    /** The same for a caller who gets a row by its whole primary key, if the query gives that. */
    public Plan<V> planForGet() {
        AccessPath<V> table =
                new AccessPath<>(new TableOrIndex(schema.table(), null), ofOwnType, query.order(), values, true);
        return table.isWholeKey() ? plan(table, true) : plan();
    }

    private Plan<V> plan(AccessPath<V> chosen, boolean mayOrder) {
        Condition<V> condition = condition(chosen.target);
        boolean scans = query.scan() || (chosen.sortKeys == null && !condition.isNever());
        String refusal = scans && !query.scan() ? refusal() : null;
        if (refusal != null) {
            throw new IllegalArgumentException("This query on " + schema.typeName() + " is refused, because " + refusal
                    + ". To read every row instead, ask for scan()");
        }
        List<Ordering> order = query.order().isEmpty() ? List.of() : new Conjuncts<>(ofOwnType).unfixed(query.order());
        boolean byKey = mayOrder && !scans && chosen.givesOrder;
        List<Condition<V>> keys =
                condition.isNever() ? List.of() : scans ? List.of(Condition.always()) : chosen.keyConditions();
        List<Ordering> inMemory =
                byKey || keys.isEmpty() || (!scans && chosen.isWholeKey() && keys.size() == 1) ? List.of() : order;
        FilterSplit<V> split = new FilterSplit<>(
                schema,
                chosen.target,
                scans,
                scans ? condition.conjuncts() : chosen.conjuncts.unserved,
                query.live(),
                values);
        Ordering keyOrder = byKey && !order.isEmpty() ? order.get(0) : null;
        boolean fetches = !split.isProjected(query.needs(), inMemory);
        return new Plan<>(
                chosen.target,
                scans,
                keys,
                split.filter(),
                fetches ? condition : split.check(),
                fetches,
                keyOrder,
                inMemory,
                !scans && chosen.isWholeKey(),
                condition,
                TypeCondition.needsKeys(chosen.target, scans ? List.of() : keys, values),
                scans || chosen.sortKeys == null
                        ? null
                        : chosen.sortKeys.reliance(byKey || isInKeyOrder(), query.order()),
                scans || chosen.partitions.fanout == null ? null : chosen.partitions.fanout.orderedBy(keyOrder));
    }

    /** Why the query cannot read the time buckets or shards of a key that would otherwise serve it, or null. */
    public @Nullable String refusal() {
        for (TableOrIndex target :
                query.target() != null ? List.of(query.target()) : TableOrIndex.all(schema.table())) {
            String refusal = candidate(target).partitions.refusal;
            if (refusal != null && objection(target) == null) {
                return refusal;
            }
        }
        return null;
    }

    /** Whoever names what to read, and no order, gets the rows in the order of its key. */
    private boolean isInKeyOrder() {
        return query.target() != null
                && query.order().isEmpty()
                && (query.needs() == null || !query.needs().isEmpty());
    }

    private AccessPath<V> choose(boolean orderFirst) {
        TableOrIndex demanded = query.target();
        if (demanded != null) {
            String objection = objection(demanded);
            if (objection != null) {
                throw new IllegalArgumentException(
                        "This query on " + schema.typeName() + " cannot use " + demanded + ", which " + objection);
            }
            return candidate(demanded);
        }
        AccessPath<V> best = candidate(new TableOrIndex(schema.table(), null));
        if (query.scan() || best.isWholeKey()) {
            return best;
        }
        for (IndexDefinition index : schema.table().indexes()) {
            AccessPath<V> next = candidate(new TableOrIndex(schema.table(), index));
            boolean better =
                    next.score() > best.score() || (next.score() == best.score() && next.target.precedes(best.target));
            boolean orderDecides = orderFirst && next.givesOrder != best.givesOrder;
            if ((orderDecides ? next.givesOrder : better) && objection(next.target) == null) {
                best = next;
            }
        }
        return best;
    }

    private AccessPath<V> candidate(TableOrIndex target) {
        return new AccessPath<>(target, condition(target), query.order(), values, false);
    }

    /** Why the target could give another answer than the table, or null. */
    public @Nullable String objection(TableOrIndex target) {
        IndexDefinition index = target.index();
        if (query.consistent() && target.isGlobal()) {
            return "is global and cannot be read consistently";
        }
        return index == null ? null : new IndexCoverage<>(schema, condition(target), values).gap(index);
    }

    /** The plan as lines of text, then the table and every index with its score and why it lost. */
    public List<String> explain() {
        AccessPath<V> chosen = choose(false);
        List<String> lines = new ArrayList<>(plan().describe(values::show));
        for (TableOrIndex target : TableOrIndex.all(schema.table())) {
            AccessPath<V> candidate = candidate(target);
            lines.add(String.format(Locale.ROOT, "%4d  %s: %s", candidate.score(), target, verdict(candidate, chosen)));
        }
        return lines;
    }

    private String verdict(AccessPath<V> candidate, AccessPath<V> chosen) {
        String objection = objection(candidate.target);
        if (candidate.target.equals(chosen.target)) {
            return "chosen";
        } else if (candidate.sortKeys == null) {
            return Objects.requireNonNullElse(candidate.partitions.refusal, "no equality on its partition key");
        } else if (objection != null) {
            return objection;
        } else if (query.target() != null || query.scan()) {
            return "the query demands " + (query.scan() ? "a scan" : chosen.target);
        } else if (chosen.isWholeKey()) {
            return "the whole primary key is given";
        }
        return candidate.score() < chosen.score() ? "lower score" : "a tie, which " + chosen.target + " wins";
    }
}
