package dev.dynamogen.internal.write;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Tells which element of a list each element of its changed form was, so that attributes which the class does not map
 * move with their element. It takes time in proportion to the lists' size.
 */
final class ElementOrigins {
    private final List<AttributeValue> before;
    private final List<AttributeValue> after;
    private final int[] origins;
    private final BitSet taken = new BitSet();

    private ElementOrigins(List<AttributeValue> before, List<AttributeValue> after) {
        this.before = before;
        this.after = after;
        this.origins = new int[after.size()];
        Arrays.fill(origins, -1);
    }

    /** For each element of {@code after}, its index in {@code before}, or -1 when it is new. */
    static int[] of(List<AttributeValue> before, List<AttributeValue> after) {
        ElementOrigins match = new ElementOrigins(before, after);
        match.inPlace(ValueMerge::same);
        match.moved();
        if (match.unpaired().findAny().isPresent()) {
            match.edited();
            match.inPlace((was, now) -> true);
        }
        return match.origins;
    }

    /** Whether each element is where it was. */
    static boolean keepPlaces(List<AttributeValue> before, List<AttributeValue> after) {
        return Arrays.equals(
                of(before, after), IntStream.range(0, before.size()).toArray());
    }

    private void pair(int now, int was) {
        origins[now] = was;
        taken.set(was);
    }

    private IntStream unpaired() {
        return IntStream.range(0, origins.length).filter(i -> origins[i] < 0);
    }

    /** Positions tell something only while the list keeps its length. */
    private void inPlace(BiPredicate<AttributeValue, AttributeValue> test) {
        if (before.size() == after.size()) {
            unpaired()
                    .filter(i -> !taken.get(i) && test.test(before.get(i), after.get(i)))
                    .forEach(i -> pair(i, i));
        }
    }

    private void moved() {
        Map<AttributeValue, Deque<Integer>> free = new HashMap<>();
        for (int i = taken.nextClearBit(0); i < before.size(); i = taken.nextClearBit(i + 1)) {
            free.computeIfAbsent(before.get(i), value -> new ArrayDeque<>()).add(i);
        }
        unpaired().forEach(i -> {
            Deque<Integer> equal = free.get(after.get(i));
            if (equal != null && !equal.isEmpty()) {
                pair(i, equal.remove());
            }
        });
    }

    /** A changed map is the one with which it shares the most entries that no other element had. */
    private void edited() {
        Map<Map.Entry<String, AttributeValue>, Integer> owners = new HashMap<>();
        for (int i = 0; i < before.size(); i++) {
            for (Map.Entry<String, AttributeValue> entry : before.get(i).m().entrySet()) {
                owners.merge(entry, i, (one, other) -> -1);
            }
        }
        Map<Pair, Integer> shared = new LinkedHashMap<>();
        unpaired()
                .forEach(i -> after.get(i).m().entrySet().stream()
                        .map(entry -> owners.getOrDefault(entry, -1))
                        .filter(was -> was >= 0)
                        .forEach(was -> shared.merge(new Pair(i, was), 1, Integer::sum)));
        shared.entrySet().stream()
                .sorted(Map.Entry.<Pair, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(likeness -> Math.abs(likeness.getKey().now - likeness.getKey().was)))
                .map(Map.Entry::getKey)
                .forEachOrdered(best -> {
                    if (origins[best.now] < 0 && !taken.get(best.was)) {
                        pair(best.now, best.was);
                    }
                });
    }

    private record Pair(int now, int was) {}
}
