package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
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
            AttributeTest<V> test = AttributeTest.of(part);
            for (KeyFormat format : type.keys()) {
                if (test != null
                        && test.isOn(format.attribute())
                        && !test.values().isEmpty()
                        && test.values().stream()
                                .allMatch(value -> !values.isKnown(value) || values.is(value, StoredType.S))) {
                    String start = start(
                            part, test.values().stream().map(values::start).toList());
                    String its = format.template() == null
                            ? ""
                            : format.template().literals().get(0);
                    if (!start.startsWith(its) && !its.startsWith(start)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The text that every key which meets the test begins with. */
    private static String start(Condition<?> test, List<String> texts) {
        if (AttributeTest.is(test, Comparison.EQ) || test instanceof Condition.BeginsWith<?>) {
            return texts.get(0);
        } else if (!(test instanceof Condition.Between<?>)) {
            return "";
        }
        int shared = Arrays.mismatch(texts.get(0).toCharArray(), texts.get(1).toCharArray());
        return shared < 0 ? texts.get(0) : texts.get(0).substring(0, shared);
    }
}
