package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeySlot;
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
        for (SortKeyPart part : SortKeyPart.of(schema, target)) {
            if (conjuncts.equality(part.member()) == null) {
                KeySlot slot =
                        part.template() == null ? null : part.template().slots().get(part.slot());
                if (slot != null && slot.spreads()) {
                    return slot.hasOrderedBuckets()
                            ? null
                            : "the sort key of " + target + " begins with " + slot
                                    + ", so it gives no order; use the query builder, which sorts in memory";
                }
                return part.keepsOrder() || MemberPaths.isOrderedText(schema, part.member())
                        ? null
                        : unordered(part.member().toString()) + ", so " + target
                                + " gives no order; store it in a format that sorts as its values do, or use the query builder, which sorts in memory";
            }
        }
        return null;
    }

    /** Says that a member's stored form gives no order. */
    public static String unordered(String member) {
        return "'" + member + "' is not stored in the order of its values";
    }
}
