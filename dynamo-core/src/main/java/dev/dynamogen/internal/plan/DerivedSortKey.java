package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest.End;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.KeyTemplate;
import java.math.BigInteger;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the key condition for a sort key that is built from a template. Equalities fix its first parts, and the next
 * part may have a range or a prefix. The condition can let through too much, but never too little.
 *
 * @param <V> the type of the values
 */
final class DerivedSortKey<V> {
    private final ItemSchema schema;
    private final Path key;
    private final KeyTemplate template;
    private final Conjuncts<V> conjuncts;
    private final PlanValues<V> values;

    DerivedSortKey(ItemSchema schema, DerivedKey key, Conjuncts<V> conjuncts, PlanValues<V> values) {
        this.schema = schema;
        this.key = Path.of(key.attribute());
        this.template = key.template();
        this.conjuncts = conjuncts;
        this.values = values;
    }

    /**
     * The match.
     *
     * @param spelled gives the match that ends at a slot with several spellings, given the text before it; otherwise null
     */
    SortMatch<V> match(BiFunction<Integer, String, @Nullable SortMatch<V>> spelled) {
        String prefix = template.literals().get(0);
        for (int slot = 0; slot < template.slots().size(); slot++) {
            SortMatch<V> open = spelled.apply(slot, prefix);
            AttributeTest<V> equality =
                    conjuncts.equality(template.slots().get(slot).path());
            if (open != null || equality == null) {
                open = open != null ? open : open(prefix, slot);
                return open != null && open.asked() ? open : new SortMatch<>(startingWith(prefix), false, slot > 0);
            }
            String part = TemplateText.part(template, slot, equality.value(), values);
            if (part == null) {
                return SortMatch.range(Condition.never());
            }
            if (!template.slots().get(slot).spreads()) {
                conjuncts.serve(equality);
            }
            prefix = prefix + part + template.literals().get(slot + 1);
        }
        return SortMatch.equal(
                key, values.of(StoredType.S, prefix), values, !template.slots().isEmpty());
    }

    /** The condition for a range or a prefix on the first part that is not fixed, or null when there is neither. */
    private @Nullable SortMatch<V> open(String prefix, int slot) {
        if (template.slots().get(slot).spreads()) {
            return buckets(prefix, template.slots().get(slot));
        }
        Path member = template.slots().get(slot).path();
        boolean number = template.slots().get(slot).width() > 0;
        AttributeTest<V> start =
                number ? null : conjuncts.find(member, part -> part instanceof Condition.BeginsWith<V>);
        if (start != null) {
            String part = TemplateText.part(template, slot, start.value(), values);
            conjuncts.serve(start);
            return SortMatch.range(part == null ? Condition.never() : startingWith(prefix + part));
        }
        Bounds<V> bounds = Bounds.of(conjuncts, member, values);
        if (bounds.isOpen() || !(number || MemberPaths.isOrderedText(schema, member))) {
            return null;
        }
        return number ? numbers(prefix, slot, bounds) : texts(prefix, slot, bounds);
    }

    /** The buckets at the ends of a range have rows outside it too, so this settles nothing. */
    private @Nullable SortMatch<V> buckets(String prefix, KeySlot slot) {
        Bounds<V> bounds = Bounds.of(conjuncts, slot.path(), values);
        if (slot.buckets() == null
                || !slot.buckets().keepsOrder()
                || bounds.isOpen()
                || conjuncts.choice(slot.path()) != null) {
            return null;
        }
        BucketRange<V> range = new BucketRange<>(slot, conjuncts, values);
        String low = range.name(bounds.lower(), false);
        String high = range.name(bounds.upper(), true);
        return between(
                low == null ? prefix : prefix + low,
                high == null ? TemplateText.above(prefix) : prefix + high + TextTests.TOP,
                bounds,
                false,
                false);
    }

    private @Nullable SortMatch<V> numbers(String prefix, int slot, Bounds<V> bounds) {
        String low = digits(slot, bounds.lower(), false);
        String high = digits(slot, bounds.upper(), true);
        if (low == null || high == null) {
            return SortMatch.range(Condition.never());
        }
        String after = template.literals().get(slot + 1);
        return between(
                prefix + low,
                after.isEmpty() ? prefix + high : TemplateText.above(prefix + high + after),
                bounds,
                true,
                true);
    }

    /** The padded number at one end, or null when the range lies outside what the slot can hold. */
    private @Nullable String digits(int slot, @Nullable End<V> end, boolean upper) {
        BigInteger most = BigInteger.TEN.pow(template.slots().get(slot).width()).subtract(BigInteger.ONE);
        if (end == null) {
            return template.part(slot, upper ? most.toString() : "0");
        }
        return values.keyPart(end.value(), given -> {
            BigInteger whole = TemplateText.whole(given, upper, end.strict());
            return (upper ? whole.signum() < 0 : whole.compareTo(most) > 0)
                    ? null
                    : template.part(slot, whole.max(BigInteger.ZERO).min(most).toString());
        });
    }

    private String text(End<V> end, UnaryOperator<String> part) {
        return Objects.requireNonNull(values.keyPart(end.value(), given -> part.apply(given)));
    }

    private @Nullable SortMatch<V> texts(String prefix, int slot, Bounds<V> bounds) {
        End<V> lower = bounds.lower();
        End<V> upper = bounds.upper();
        String after = template.literals().get(slot + 1);
        if (!after.isEmpty()
                && after.charAt(0) < Character.MIN_SURROGATE
                && TemplateText.keepsOrder(schema, template, slot)) {
            return fixedWidth(prefix, after.substring(0, 1), bounds);
        }
        String high = upper == null
                ? TemplateText.above(prefix)
                : after.isEmpty()
                        ? prefix + text(upper, UnaryOperator.identity())
                        : TemplateText.above(prefix
                                + text(upper, part -> TemplateText.highest(part, after))
                                + Character.toString(after.codePointAt(0)));
        String low = lower == null ? prefix : prefix + text(lower, UnaryOperator.identity());
        return between(
                low,
                high,
                bounds,
                after.isEmpty() && lower != null && !lower.strict(),
                after.isEmpty() && upper != null && !upper.strict());
    }

    /** Parts of one width sort as they are, and the keys with a part all lie between it and what is above its delimiter. */
    private @Nullable SortMatch<V> fixedWidth(String prefix, String delimiter, Bounds<V> bounds) {
        End<V> lower = bounds.lower();
        End<V> upper = bounds.upper();
        String from = lower == null ? prefix : prefix + text(lower, UnaryOperator.identity());
        String low =
                lower != null && lower.strict() ? Objects.requireNonNull(TemplateText.above(from + delimiter)) : from;
        String to = upper == null ? null : prefix + text(upper, UnaryOperator.identity());
        String high = upper != null && upper.strict() ? to : TemplateText.above(to == null ? prefix : to + delimiter);
        return between(low, high, bounds, true, true);
    }

    private @Nullable SortMatch<V> between(
            String low, @Nullable String high, Bounds<V> bounds, boolean exactBelow, boolean exactAbove) {
        V from = values.of(StoredType.S, low);
        V to = high == null ? null : values.of(StoredType.S, high);
        boolean hasFrom = values.fitsKey(from, Limits.SORT_KEY_BYTES);
        if ((!hasFrom && !low.isEmpty()) || (to == null ? !hasFrom : !values.fitsKey(to, Limits.SORT_KEY_BYTES))) {
            return null;
        }
        bounds.serve(conjuncts, exactBelow, exactAbove && to != null);
        return SortMatch.between(key, hasFrom ? from : null, to, values);
    }

    private Condition<V> startingWith(String prefix) {
        V start = values.of(StoredType.S, prefix);
        if (prefix.isEmpty()) {
            return Condition.always();
        }
        return values.fitsKey(start, Limits.SORT_KEY_BYTES) ? Condition.beginsWith(key, start) : Condition.never();
    }
}
