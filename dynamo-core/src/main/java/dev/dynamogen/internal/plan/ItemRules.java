package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import dev.dynamogen.spi.schema.ItemSchema;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** What a type adds to the condition of a write on one item, for typed calls and statements alike. */
public final class ItemRules {
    private ItemRules() {}

    /** That the stored version is this one. Null means that none is stored, and so does 0, which a stored 0 meets too. */
    public static <V> Condition<V> versionIs(Path version, @Nullable V expected, ValueModel<V> values) {
        Condition<V> same = expected == null ? Condition.never() : Condition.compare(version, Comparison.EQ, expected);
        return expected == null || values.equal(expected, values.ofNumber(BigDecimal.ZERO))
                ? same.or(new Condition.Exists<>(version, false)).or(new Condition.HasType<>(version, StoredType.NULL))
                : same;
    }

    /** Whether the condition gives the version one value, so that it fails once the write has been made. */
    public static <V> boolean pinsVersion(ItemSchema schema, Condition<V> asked) {
        AttributeSchema version = schema.attributeWith(Trait.VERSION);
        return version != null
                && asked.conjuncts().stream()
                        .map(AttributeTest::ofKey)
                        .anyMatch(test -> test != null && test.isEquality() && test.isOn(version.name()));
    }
}
