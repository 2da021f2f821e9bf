package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.spi.schema.ItemSchema;
import org.jspecify.annotations.Nullable;

/** Whether a target can be read in a direction, as a declaration's {@code order} asks. */
public final class KeyOrder {
    private KeyOrder() {}

    /** Why the target's sort key gives no order to the rows that meet the condition, or null when it does. */
    public static <V> @Nullable String objection(ItemSchema schema, TableOrIndex target, Condition<V> condition) {
        if (target.sortKey().isEmpty()) {
            return target + " has no sort key, so it gives no order";
        }
        Conjuncts<V> conjuncts = new Conjuncts<>(condition);
        SortKeyPart first = SortKeyPart.of(schema, target).stream()
                .filter(part -> conjuncts.equality(part.member()) == null)
                .findFirst()
                .orElse(null);
        if (first == null || first.keepsOrder() || first.keySlot().hasOrderedBuckets()) {
            return null;
        } else if (first.keySlot().spreads()) {
            return "the sort key of " + target + " begins with " + first.keySlot()
                    + ", so it gives no order; use the query builder, which sorts in memory";
        }
        return MemberPaths.isOrderedText(schema, first.member())
                ? null
                : unordered(first.member().toString()) + ", so " + target
                        + " gives no order; store it in a format that sorts as its values do, or use the query builder, which sorts in memory";
    }

    /** Says that a member's stored form gives no order. */
    public static String unordered(String member) {
        return "'" + member + "' is not stored in the order of its values";
    }
}
