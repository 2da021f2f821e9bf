package dev.dynamogen.query;

import dev.dynamogen.codec.AttributeValues;
import dev.dynamogen.schema.KeyAttribute;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The rows that can be handed out from some lanes without another request.
 *
 * @param lanes the lanes that are not finished after that
 * @param last the last of the rows as it is stored, if that was kept
 * @param <R> the type of the rows
 */
record Drain<R>(List<R> rows, List<Lane<R>> lanes, @Nullable Map<String, AttributeValue> last) {
    /** One partition after another. */
    static <R> Drain<R> inTurn(List<Lane<R>> lanes, long wanted) {
        List<R> rows = List.of();
        List<Lane<R>> rest = new ArrayList<>(lanes.size());
        Map<String, AttributeValue> last = null;
        for (Lane<R> before : lanes) {
            List<R> waiting = before.waiting();
            int count = rest.isEmpty() ? (int) Math.min(waiting.size(), wanted - rows.size()) : 0;
            if (count > 0) {
                rows = joined(rows, count == waiting.size() ? waiting : waiting.subList(0, count));
                last = Objects.requireNonNull(before.batch()).stored().isEmpty() ? null : before.stored(count - 1);
            }
            Lane<R> lane = before.take(count);
            if (!lane.isFinished()) {
                rest.add(lane);
            }
        }
        return new Drain<>(rows, rest, last);
    }

    static <R> List<R> joined(List<R> first, List<R> second) {
        if (first.isEmpty()) {
            return second;
        }
        List<R> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    /** By the sort key, until a partition that has more runs out of rows. */
    static <R> Drain<R> merged(List<Lane<R>> lanes, long wanted, Route route) {
        List<Lane<R>> rest = new ArrayList<>(lanes);
        rest.removeIf(Lane::isFinished);
        List<R> rows = new ArrayList<>();
        Map<String, AttributeValue> last = null;
        if (rest.stream().noneMatch(Lane::isEmpty)) {
            Comparator<Lane<R>> byKey = (left, right) -> compare(left.stored(0), right.stored(0), route);
            PriorityQueue<Lane<R>> heads = new PriorityQueue<>(byKey.thenComparingInt(Lane::partition));
            heads.addAll(rest);
            rest.clear();
            while (rest.isEmpty() && !heads.isEmpty() && rows.size() < wanted) {
                Lane<R> head = heads.remove();
                rows.add(head.waiting().get(0));
                last = head.stored(0);
                Lane<R> lane = head.take(1);
                if (!lane.isFinished()) {
                    (lane.isEmpty() ? rest : heads).add(lane);
                }
            }
            rest.addAll(heads);
        }
        return new Drain<>(rows, rest, last);
    }

    private static int compare(Map<String, AttributeValue> left, Map<String, AttributeValue> right, Route route) {
        for (KeyAttribute key : route.target().sortKey()) {
            int order = AttributeValues.MODEL.compare(
                    Objects.requireNonNull(left.get(key.name())), Objects.requireNonNull(right.get(key.name())));
            if (order != 0) {
                return route.descending() ? -order : order;
            }
        }
        return 0;
    }
}
