package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest.End;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeyFormat;
import dev.dynamogen.spi.schema.KeyLayout;
import dev.dynamogen.spi.schema.TypeMarker;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells the rows of one type from the others of a single table. A row without a type attribute has the type that its key fits. */
public final class TypeCondition {
    private TypeCondition() {}

    /** That a row is not of another type, as far as its type attribute tells. One that has none goes by its key. */
    public static <V> Condition<V> mayBeOwn(ItemSchema schema, Function<String, V> string) {
        Condition<V> marked = isMarked(schema, string);
        return marked.isAlways()
                ? marked
                : marked.or(new Condition.Exists<>(marked.paths().get(0), false));
    }

    /** The one for the rows of a source. A type attribute that keys an index is in each of them, as a derived key is. */
    public static <V> Condition<V> inRowsOf(TableOrIndex source, PlanValues<V> values) {
        TypeMarker marker = values.schema().marker();
        return marker != null && source.isKey(marker.attribute())
                ? isMarked(values.schema(), values::ofString)
                : mayBeOwn(values.schema(), values::ofString);
    }

    /** That a row has the type's type attribute, if it stores one. */
    public static <V> Condition<V> isMarked(ItemSchema schema, Function<String, V> string) {
        TypeMarker marker = schema.marker();
        return marker == null || marker.value() == null
                ? Condition.always()
                : Condition.compare(Path.of(marker.attribute()), Comparison.EQ, string.apply(marker.value()));
    }

    /**
     * Whether a row is of another member of a single table, by its type attribute or else its primary key.
     *
     * @param row gives the text of an attribute, or null when it is no string
     */
    public static boolean isOfAnotherType(ItemSchema schema, Function<String, @Nullable String> row) {
        TypeMarker marker = schema.marker();
        String marked = marker == null || marker.value() == null ? null : row.apply(marker.attribute());
        return (marker != null && marked != null)
                ? !marked.equals(marker.value())
                : schema.fit(row) == KeyLayout.Fit.OTHER;
    }

    /** Whether reading by these key conditions, or scanning when there are none, may meet a row whose key is another type's. */
    public static <V> boolean needsKeys(TableOrIndex target, List<Condition<V>> keys, PlanValues<V> values) {
        ItemSchema schema = values.schema();
        KeyLayout layout = schema.layout();
        if (layout == null || schema.entity() == null) {
            return false;
        }
        for (KeyLayout.TypeKeys other : layout.types()) {
            if (!other.entity().equals(schema.entity())
                    && (target.index() != null
                            || keys.isEmpty()
                            || !keys.stream().allMatch(key -> excludes(key, other, values)))) {
                return true;
            }
        }
        return layout.takesUnknown();
    }

    private static <V> boolean excludes(Condition<V> key, KeyLayout.TypeKeys type, PlanValues<V> values) {
        for (Condition<V> part : key.conjuncts()) {
            AttributeTest<V> test = AttributeTest.ofKey(part);
            for (KeyFormat format : type.keys()) {
                if (test != null && test.isOn(format.attribute()) && format.template() != null) {
                    String start = start(test, values);
                    String its = format.template().literals().get(0);
                    if (!start.startsWith(its) && !its.startsWith(start)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The text that every key which meets the test begins with. */
    private static <V> String start(AttributeTest<V> test, PlanValues<V> values) {
        String low = start(test.low(), values);
        int shared =
                Arrays.mismatch(low.toCharArray(), start(test.high(), values).toCharArray());
        return shared < 0 ? low : low.substring(0, shared);
    }

    private static <V> String start(@Nullable End<V> end, PlanValues<V> values) {
        return end != null && (!values.isKnown(end.value()) || values.is(end.value(), StoredType.S))
                ? values.start(end.value())
                : "";
    }
}
