package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest.End;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the key condition for a part of a sort key that has several spellings. It reaches all the usual
 * spellings of the values that match, and settles nothing, so the rows are tested again.
 *
 * @param <V> the type of the values
 */
record SpelledSortKey<V>(ItemSchema schema, SortKeyPart part, Conjuncts<V> conjuncts, PlanValues<V> values) {
    /** A prefix of a time is cut after the minute, so that it holds whole {@linkplain StoredSpan spans}. */
    private static final int MINUTE = "0000-00-00T00:00".length();

    /** The condition on keys that begin with the prefix, or null when the part narrows nothing. */
    @Nullable
    SortMatch<V> match(String prefix) {
        Path key = Path.of(part.attribute());
        AttributeTest<V> choice = conjuncts.choice(part.member());
        Bounds<V> bounds = Bounds.of(conjuncts, part.member(), values);
        boolean ranged = choice == null && MemberPaths.keepsOrder(schema, part.member());
        V low = end(choice != null ? choice.values() : ranged ? ends(bounds.lower()) : List.of(), prefix, false);
        V high = end(choice != null ? choice.values() : ranged ? ends(bounds.upper()) : List.of(), prefix, true);
        if (low == null && high == null) {
            return prefixed(key, prefix);
        } else if (!prefix.isEmpty()) {
            String above = TemplateText.above(prefix);
            low = low != null ? low : values.of(StoredType.S, prefix);
            high = high != null || above == null ? high : values.of(StoredType.S, above);
        }
        return SortMatch.between(key, low, high, values);
    }

    private List<V> ends(@Nullable End<V> end) {
        return end == null ? List.of() : List.of(end.value());
    }

    /** The outermost end of the values' spans as a key, or null when there is none. */
    private @Nullable V end(List<V> given, String prefix, boolean upper) {
        V outermost = null;
        for (V value : given) {
            V end = values.isKnown(value)
                    ? end(value, prefix, upper)
                    : values.of(StoredType.S, prefix + values.text(value));
            if (end == null || !values.fitsKey(end, Limits.SORT_KEY_BYTES)) {
                return null;
            } else if (outermost == null
                    || (values.areComparable(end, outermost) && values.compare(end, outermost) > 0 == upper)) {
                outermost = end;
            }
        }
        return outermost;
    }

    private @Nullable V end(V value, String prefix, boolean upper) {
        boolean number = values.type(value) == StoredType.N;
        String end = number && part.template() != null
                ? null
                : values.keyPart(values.respelled(part.member(), value), given -> spanEnd(given, upper));
        return end == null ? null : number ? values.of(StoredType.N, end) : values.of(StoredType.S, prefix + end);
    }

    private @Nullable String spanEnd(String written, boolean upper) {
        StoredSpan span = StoredSpan.of(part.family(), written);
        if (span == null || !upper) {
            return span == null ? null : span.low();
        }
        return span.high() + (part.template() != null && !span.high().endsWith(TextTests.TOP) ? TextTests.TOP : "");
    }

    private @Nullable SortMatch<V> prefixed(Path key, String prefix) {
        AttributeTest<V> start = conjuncts.find(part.member(), test -> test instanceof Condition.BeginsWith<V>);
        if (start == null) {
            return null;
        }
        V given = start.value();
        String text = values.text(given);
        boolean whole = !part.isTime() || !values.isKnown(given) || text.length() <= MINUTE;
        V begin = values.of(StoredType.S, prefix + (whole ? text : text.substring(0, MINUTE)));
        if ((prefix + text).isEmpty() || !values.fitsKey(begin, Limits.SORT_KEY_BYTES)) {
            return null;
        } else if (whole && part.template() == null) {
            conjuncts.serve(start);
        }
        return SortMatch.range(Condition.beginsWith(key, begin));
    }
}
