package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.schema.IndexDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plans one query about one item type. Whatever it chooses, the rows are the same.
 *
 * @param where the condition on members, which it lowers
 * @param live what an unexpired row meets, as stored; always when expired rows are wanted too
 * @param order the order, most significant first
 * @param needs the top-level members that are wanted; null for whole items
 * @param consistent whether it reads consistently
 * @param target what it must read; null to choose
 * @param scan whether it must scan
 * @param <V> the type of the values
 */
public record Planner<V>(
        PlanValues<V> values,
        Condition<V> where,
        Condition<V> live,
        List<Ordering> order,
        @Nullable Set<String> needs,
        boolean consistent,
        @Nullable TableOrIndex target,
        boolean scan) {
    public Planner {
        where = new Lowering<>(values).lower(where);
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
        return plan(candidate(Objects.requireNonNull(target)), true);
    }

    /** The same for reading in pages, where an index that gives the order beats one that would need a sort in memory. */
    public Plan<V> planForPages() {
        Plan<V> best = plan();
        return best.sort().isEmpty() ? best : plan(choose(true), true);
    }

    /** The same for a caller who keeps every row, which are sorted in memory where the key orders only one spelling. */
    public Plan<V> planForAll() {
        Plan<V> best = plan();
        KeyReliance<V> reliance = best.reliance();
        return best.keyOrder() != null && reliance != null && reliance.needsOneSpelling()
                ? plan(choose(false), false)
                : best;
    }

    /** The same for a caller who gets a row by its whole primary key, if the query gives that. */
    public Plan<V> planForGet() {
        AccessPath<V> table = new AccessPath<>(table(), condition(table()), order, values, true);
        return table.isWholeKey() ? plan(table, true) : plan();
    }

    private Plan<V> plan(AccessPath<V> chosen, boolean mayOrder) {
        Condition<V> condition = condition(chosen.target);
        boolean scans = scan || (chosen.sortKeys == null && !condition.isNever());
        String refusal = scans && !scan ? refusal() : null;
        if (refusal != null) {
            throw refused("is refused, because " + refusal + ". To read every row instead, ask for scan()");
        }
        List<Ordering> open = order.isEmpty() ? order : new Conjuncts<>(condition(table())).unfixed(order);
        boolean byKey = mayOrder && !scans && chosen.givesOrder;
        boolean wholeKey = !scans && chosen.isWholeKey();
        List<Condition<V>> keys =
                condition.isNever() ? List.of() : scans ? List.of(Condition.always()) : chosen.keyConditions();
        List<Ordering> inMemory = byKey || keys.isEmpty() || (wholeKey && keys.size() == 1) ? List.of() : open;
        FilterSplit<V> split = new FilterSplit<>(
                chosen.target, scans, scans ? condition.conjuncts() : chosen.conjuncts.unserved, live, values);
        Ordering keyOrder = byKey && !open.isEmpty() ? open.get(0) : null;
        boolean fetches = !split.isProjected(needs, inMemory);
        return new Plan<>(
                chosen.target,
                scans,
                keys,
                split.filter(),
                fetches ? condition : split.check(),
                fetches,
                keyOrder,
                inMemory,
                wholeKey,
                condition,
                TypeCondition.needsKeys(chosen.target, scans ? List.of() : keys, values),
                scans || chosen.sortKeys == null ? null : chosen.sortKeys.reliance(byKey || isInKeyOrder(), order),
                scans || chosen.partitions.fanout == null ? null : chosen.partitions.fanout.orderedBy(keyOrder));
    }

    /** Why the query cannot read the time buckets or shards of a key that would otherwise serve it, or null. */
    public @Nullable String refusal() {
        for (TableOrIndex source : target != null
                ? List.of(target)
                : TableOrIndex.all(values.schema().table())) {
            String refusal = candidate(source).partitions.refusal;
            if (refusal != null && objection(source) == null) {
                return refusal;
            }
        }
        return null;
    }

    /** Whoever names what to read, and no order, gets the rows in the order of its key. */
    private boolean isInKeyOrder() {
        return target != null && order.isEmpty() && (needs == null || !needs.isEmpty());
    }

    private AccessPath<V> choose(boolean orderFirst) {
        String objection = target == null ? null : objection(target);
        if (objection != null) {
            throw refused("cannot use " + target + ", which " + objection);
        }
        AccessPath<V> best = candidate(target != null ? target : table());
        if (target != null || scan || best.isWholeKey() || best.hasFullScore(order)) {
            return best;
        }
        for (IndexDefinition index : values.schema().table().indexes()) {
            AccessPath<V> next = candidate(new TableOrIndex(values.schema().table(), index));
            boolean better =
                    next.score() > best.score() || (next.score() == best.score() && next.target.precedes(best.target));
            boolean orderDecides = orderFirst && next.givesOrder != best.givesOrder;
            if ((orderDecides ? next.givesOrder : better) && objection(next.target) == null) {
                best = next;
            }
        }
        return best;
    }

    private IllegalArgumentException refused(String why) {
        return new IllegalArgumentException("This query on " + values.schema().typeName() + " " + why);
    }

    private TableOrIndex table() {
        return new TableOrIndex(values.schema().table(), null);
    }

    private AccessPath<V> candidate(TableOrIndex source) {
        return new AccessPath<>(source, condition(source), order, values, false);
    }

    /** All that a row of the source meets. */
    private Condition<V> condition(TableOrIndex source) {
        return where.and(TypeCondition.inRowsOf(source, values)).and(live);
    }

    /** Why the source could give another answer than the table, or null. */
    public @Nullable String objection(TableOrIndex source) {
        if (consistent && source.isGlobal()) {
            return "is global and cannot be read consistently";
        }
        return source.index() == null
                ? null
                : new IndexCoverage<>(values.schema(), condition(source), values).gap(source.index());
    }

    /** The plan as lines of text, then the table and every index with its score and why it lost. */
    public List<String> explain() {
        AccessPath<V> chosen = choose(false);
        List<String> lines = new ArrayList<>(plan().describe(values::show));
        for (TableOrIndex source : TableOrIndex.all(values.schema().table())) {
            AccessPath<V> candidate = candidate(source);
            lines.add(String.format(Locale.ROOT, "%4d  %s: %s", candidate.score(), source, verdict(candidate, chosen)));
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
        } else if (target != null || scan) {
            return "the query demands " + (scan ? "a scan" : chosen.target);
        } else if (chosen.isWholeKey()) {
            return "the whole primary key is given";
        }
        return candidate.score() < chosen.score() ? "lower score" : "a tie, which " + chosen.target + " wins";
    }
}
