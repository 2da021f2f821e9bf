package dev.dynamogen.plan;

import dev.dynamogen.expression.Path;
import dev.dynamogen.schema.DerivedKey;
import dev.dynamogen.schema.ItemSchema;
import org.jspecify.annotations.Nullable;

/** Whether a target can be read in a direction, as a declaration's {@code order} asks. */
public final class KeyOrder {
    private KeyOrder() {}

    /** Why the target's sort key gives no order, or null when it does. */
    public static @Nullable String objection(ItemSchema schema, Target target) {
        if (target.sortKey().isEmpty()) {
            return target + " has no sort key, so it gives no order";
        }
        String first = target.sortKey().get(0).name();
        DerivedKey derived = schema.derivedKey(first);
        String member = derived == null || derived.template().slots().isEmpty()
                ? first
                : derived.template().slots().get(0).attribute();
        return Members.keepsOrder(schema, Path.of(member))
                ? null
                : KeyClause.unordered(member) + ", so " + target
                        + " gives no order; store it in an ordered form, or use the query builder, which sorts in memory";
    }
}
