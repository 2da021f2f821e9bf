package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest.End;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.KeyTemplate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the range of the keys that begin with a prefix, and whose next part meets the condition. The range can let
 * through too much, but never too little. It is null when the condition does not narrow that part.
 *
 * @param <V> the type of the values
 */
record SortKeyRange<V>(SortKeyPart part, String prefix, Conjuncts<V> conjuncts, PlanValues<V> values) {
    /** A prefix of a time is cut after the minute, so that it holds whole {@linkplain StoredSpan spans}. */
    private static final int MINUTE = "0000-00-00T00:00".length();

    /** For an attribute that conditions name directly. */
    @Nullable
    Condition<V> ofAttribute() {
        Bounds<V> bounds = part.keepsOrder() ? bounds() : new Bounds<>(null, null);
        End<V> lower = usable(bounds.lower());
        End<V> upper = usable(bounds.upper());
        AttributeTest<V> start = start();
        if (lower != null && upper != null) {
            bounds.serve(conjuncts, !lower.strict(), !upper.strict());
            return between(lower.value(), upper.value());
        } else if (start != null && fits(start.value())) {
            conjuncts.serve(start);
            return start.condition();
        }
        bounds.serve(conjuncts, lower != null, upper != null);
        End<V> end = lower != null ? lower : upper;
        Comparison beyond = end != null && end.strict() ? Comparison.GT : Comparison.GE;
        return end == null ? null : Condition.compare(key(), lower != null ? beyond : beyond.flipped(), end.value());
    }

    /** DynamoDB refuses an empty or oversized value even as the end of a range. */
    private @Nullable End<V> usable(@Nullable End<V> end) {
        return end != null && fits(end.value()) ? end : null;
    }

    /** For a slot of a template, as it is written. */
    @Nullable
    Condition<V> ofSlot(KeyTemplate template) {
        KeySlot slot = template.slots().get(part.slot());
        TemplateText<V> texts = new TemplateText<>(template, part.slot(), values);
        AttributeTest<V> start = slot.spreads() || slot.width() > 0 ? null : start();
        if (start != null) {
            String text = texts.of(start.value());
            conjuncts.serve(start);
            return text == null ? Condition.never() : startingWith(text);
        }
        Bounds<V> bounds = bounds();
        boolean ordered = slot.spreads()
                ? slot.hasOrderedBuckets() && conjuncts.choice(part.member()) == null
                : slot.width() > 0 || MemberPaths.isOrderedText(values.schema(), part.member());
        if (bounds.isOpen() || !ordered) {
            return null;
        }
        V low = text(texts.end(prefix, bounds.lower(), false));
        V high = text(texts.end(prefix, bounds.upper(), true));
        bounds.serve(
                conjuncts, low != null && texts.isExact(bounds.lower()), high != null && texts.isExact(bounds.upper()));
        return between(low, high);
    }

    /** For a part with several spellings. It reaches all the usual ones, and settles nothing, so the rows are tested again. */
    @Nullable
    Condition<V> ofSpellings() {
        Bounds<V> bounds = MemberPaths.keepsOrder(values.schema(), part.member()) ? bounds() : new Bounds<>(null, null);
        Condition<V> range = between(outermost(bounds.lower(), false), outermost(bounds.upper(), true));
        AttributeTest<V> start = start();
        if (range != null || start == null) {
            return range;
        }
        boolean whole = !part.isTime()
                || !values.isKnown(start.value())
                || values.meets(start.value(), given -> values.text(given).length() <= MINUTE);
        V begin = text(prefix + values.keyPart(start.value(), text -> whole ? text : text.substring(0, MINUTE)));
        if (begin != null && whole && part.template() == null) {
            conjuncts.serve(start);
        }
        return begin == null ? null : Condition.beginsWith(key(), begin);
    }

    /** The key at one end of the spans of the values that the condition names, or null when there is none. */
    private @Nullable V outermost(@Nullable End<V> bound, boolean upper) {
        AttributeTest<V> choice = conjuncts.choice(part.member());
        V outermost = null;
        for (V value : choice != null ? choice.values() : bound != null ? List.of(bound.value()) : List.<V>of()) {
            V end = spanEnd(value, upper);
            if (end == null) {
                return null;
            } else if (outermost == null
                    || (values.areComparable(end, outermost) && values.compare(end, outermost) > 0 == upper)) {
                outermost = end;
            }
        }
        return outermost;
    }

    private @Nullable V spanEnd(V value, boolean upper) {
        boolean number = values.is(value, StoredType.N);
        String end = values.keyPart(values.respelled(part.member(), value), written -> {
            StoredSpan span = StoredSpan.of(part.family(), written);
            if (span == null || !upper) {
                return span == null ? null : span.low();
            }
            return span.high() + (part.template() != null && !span.high().endsWith(TextTests.TOP) ? TextTests.TOP : "");
        });
        if (end == null || (number && part.template() != null)) {
            return null;
        }
        return number ? values.of(StoredType.N, end) : text(prefix + end);
    }

    /** The keys whose part begins with the text. */
    Condition<V> startingWith(String text) {
        V start = text(prefix + text);
        return start != null ? Condition.beginsWith(key(), start) : Condition.constant((prefix + text).isEmpty());
    }

    /** The keys between two ends, both included. Where one of them is missing, the range stops with the prefix. */
    private @Nullable Condition<V> between(@Nullable V from, @Nullable V to) {
        if (from == null && to == null) {
            return null;
        }
        V low = from != null ? from : text(prefix);
        V high = to != null ? to : text(TemplateText.above(prefix));
        if (low == null || high == null) {
            return Condition.compare(
                    key(),
                    low == null ? Comparison.LE : Comparison.GE,
                    Objects.requireNonNull(low == null ? high : low));
        }
        return values.areComparable(low, high) && values.compare(low, high) > 0
                ? Condition.never()
                : Condition.between(key(), low, high);
    }

    /** The text as a key, or null when no key can be that. */
    private @Nullable V text(@Nullable String text) {
        V key = text == null ? null : values.of(StoredType.S, text);
        return key != null && fits(key) ? key : null;
    }

    private boolean fits(V value) {
        return values.fitsKey(value, Limits.SORT_KEY_BYTES);
    }

    private Path key() {
        return Path.of(part.attribute());
    }

    private Bounds<V> bounds() {
        return Bounds.of(conjuncts, part.member(), values);
    }

    private @Nullable AttributeTest<V> start() {
        return conjuncts.find(part.member(), test -> test instanceof Condition.BeginsWith<V>);
    }
}
