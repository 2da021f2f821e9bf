package dev.dynamogen.plan;

import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.Path;
import dev.dynamogen.schema.DerivedKey;
import dev.dynamogen.schema.ItemSchema;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.KeyTemplate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether a target can be read in a direction, as a declaration's {@code order} asks. */
public final class KeyOrder {
    private KeyOrder() {}

    /** Why the target's sort key gives no order to the rows that meet the condition, or null when it does. */
    public static <V> @Nullable String objection(ItemSchema schema, Target target, Condition<V> condition) {
        if (target.sortKey().isEmpty()) {
            return target + " has no sort key, so it gives no order";
        }
        Conjuncts<V> conjuncts = new Conjuncts<>(condition);
        for (KeyAttribute key : target.sortKey()) {
            DerivedKey derived = schema.derivedKey(key.name());
            for (String member : derived == null
                    ? List.of(key.name())
                    : derived.template().slots().stream()
                            .map(KeyTemplate.Slot::attribute)
                            .toList()) {
                if (conjuncts.equality(member) == null) {
                    return Members.keepsOrder(schema, Path.of(member))
                            ? null
                            : KeyClause.unordered(member) + ", so " + target
                                    + " gives no order; store it in an ordered form, or use the query builder, which sorts in memory";
                }
            }
        }
        return null;
    }
}
