package dev.dynamogen.internal.write;

import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.value.UnstorableValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Applies the difference between two encoded values to a stored one, which keeps whatever else it holds. */
public final class ValueMerge {
    private ValueMerge() {}

    /** Whether DynamoDB takes the two for the same, where null is no value. */
    @SuppressWarnings("ReferenceEquality") // An item often stands in for its row, and then they share their values.
    static boolean same(@Nullable AttributeValue left, @Nullable AttributeValue right) {
        return left == right || (left != null && right != null && AttributeValues.MODEL.equal(left, right));
    }

    /** The names whose values differ. */
    public static Set<String> differing(Map<String, AttributeValue> left, Map<String, AttributeValue> right) {
        Set<String> names = new LinkedHashSet<>();
        right.forEach((name, value) -> {
            if (!same(left.get(name), value)) {
                names.add(name);
            }
        });
        if (!names.isEmpty() || left.size() != right.size()) {
            left.forEach((name, value) -> {
                if (!right.containsKey(name)) {
                    names.add(name);
                }
            });
        }
        return names;
    }

    /** The stored value after the change. */
    static @Nullable AttributeValue of(
            @Nullable AttributeValue before, @Nullable AttributeValue after, @Nullable AttributeValue stored) {
        if (before == null || after == null || stored == null) {
            return after;
        } else if (same(before, after)) {
            return stored;
        } else if (same(before, stored)) {
            return after;
        } else if (before.hasM() && after.hasM() && stored.hasM()) {
            return AttributeValue.fromM(entries(before.m(), after.m(), stored.m()));
        } else if (after.ss().contains(UnstorableValues.MARK)
                && before.ss().contains(UnstorableValues.MARK)
                && stored.hasSs()) {
            // The mark stands for members that only the row knows.
            Set<String> members = new LinkedHashSet<>(stored.ss());
            members.removeAll(without(before.ss(), after.ss()));
            members.addAll(without(after.ss(), before.ss()));
            return members.isEmpty() ? after : AttributeValue.fromSs(List.copyOf(members));
        } else if (!before.hasL()
                || !after.hasL()
                || !stored.hasL()
                || stored.l().size() != before.l().size()) {
            return after;
        }
        int[] origins = ElementOrigins.of(before.l(), after.l());
        List<AttributeValue> elements = new ArrayList<>(after.l());
        for (int i = 0; i < origins.length; i++) {
            if (origins[i] >= 0) {
                elements.set(
                        i,
                        of(
                                before.l().get(origins[i]),
                                elements.get(i),
                                stored.l().get(origins[i])));
            }
        }
        return AttributeValue.fromL(elements);
    }

    private static Set<String> without(List<String> members, List<String> others) {
        Set<String> left = new LinkedHashSet<>(members);
        others.forEach(left::remove);
        return left;
    }

    /** The stored row or map after the change. */
    static Map<String, AttributeValue> entries(
            Map<String, AttributeValue> before, Map<String, AttributeValue> after, Map<String, AttributeValue> stored) {
        Map<String, AttributeValue> merged = new LinkedHashMap<>(stored);
        for (String name : differing(before, after)) {
            merged.compute(name, (unused, value) -> of(before.get(name), after.get(name), value));
        }
        return merged;
    }
}
