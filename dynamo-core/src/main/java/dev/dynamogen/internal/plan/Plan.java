package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.schema.IndexDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How a query is read.
 *
 * @param target the table or index that is read
 * @param scans whether it is scanned
 * @param keys the key condition of each query to send: none when no row can match, and one constant for a scan
 * @param filter what DynamoDB tests after that
 * @param check what the client tests, on the row from the table if that is fetched
 * @param fetches whether each row is fetched from the table, because the index holds too little of it
 * @param keyOrder the order that the sort key gives, if one was asked for
 * @param sort the order that is made in memory, if any
 * @param wholeKey whether each key condition is a whole primary key
 * @param condition all that a row meets
 * @param checksType whether the client must tell by its primary key if a row without a type attribute is of the type
 * @param reliance how the read relies on the spelling of the sort key, if it does
 * @param fanout how its partitions come from time buckets and shards, if they do
 * @param <V> the type of the values
 */
public record Plan<V>(
        TableOrIndex target,
        boolean scans,
        List<Condition<V>> keys,
        Condition<V> filter,
        Condition<V> check,
        boolean fetches,
        @Nullable Ordering keyOrder,
        List<Ordering> sort,
        boolean wholeKey,
        Condition<V> condition,
        boolean checksType,
        @Nullable KeyReliance<V> reliance,
        @Nullable Fanout fanout) {
    /** The name of the index that is read; null for the table. */
    public @Nullable String index() {
        IndexDefinition index = target.index();
        return index == null ? null : index.name();
    }

    /** The plan for people, a step to a line. */
    public List<String> describe(Function<V, String> show) {
        if (keys.isEmpty()) {
            return List.of("no request: no row can match");
        }
        List<String> lines = new ArrayList<>();
        lines.add((scans ? "scan " : "query ") + target);
        if (!scans) {
            lines.add("key: " + ConditionText.of(keys.get(0), show)
                    + (keys.size() == 1 ? "" : ", the first of " + keys.size() + " partitions"));
        }
        if (fanout != null && fanout.time() != null) {
            lines.add("read the buckets of " + fanout.time() + " in order");
        }
        if (fanout != null && fanout.sharded() && !target.sortKey().isEmpty() && sort.isEmpty()) {
            lines.add("merge the shards by the sort key");
        }
        if (!filter.isAlways()) {
            lines.add("filter: " + ConditionText.of(filter, show));
        }
        if (fetches) {
            lines.add("fetch each row from the table");
        }
        if (!check.isAlways()) {
            lines.add("check in the client: " + ConditionText.of(check, show));
        }
        if (keyOrder != null) {
            lines.add("order by the sort key: " + keyOrder);
        }
        if (!sort.isEmpty()) {
            lines.add("sort in memory: " + sort.stream().map(Ordering::toString).collect(Collectors.joining(", ")));
        }
        return lines;
    }
}
