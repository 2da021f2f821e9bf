package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest.End;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.KeyTemplate;
import dev.dynamogen.spi.schema.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the key condition for the whole sort key of a table or an index. Equalities fix its first parts, and the next
 * part may have a range or a prefix.
 *
 * @param <V> the type of the values
 */
public final class SortKeys<V> {
    /** Whether the key condition leaves the key only one value. */
    boolean fixed = true;

    /** Whether it comes from the query's conditions, rather than from a template's literal text alone. */
    boolean asked;

    private final List<SortKeyPart> parts;
    private final Conjuncts<V> conjuncts;
    private final PlanValues<V> values;
    private final boolean gets;
    private Condition<V> condition = Condition.always();
    private @Nullable SortKeyPart widened;

    /** Matches the key; as it is written if the row is to be got by its whole key. */
    SortKeys(TableOrIndex target, Conjuncts<V> conjuncts, PlanValues<V> values, boolean gets) {
        this.gets = gets;
        this.parts = SortKeyPart.of(values.schema(), target);
        this.conjuncts = conjuncts;
        this.values = values;
        for (int i = 0; fixed && i < target.sortKey().size(); i++) {
            condition = condition.and(match(target.sortKey().get(i).name()));
        }
        // Only one of the rows in the range of a whole primary key can be read.
        fixed |= widened != null && target.index() == null && parts.stream().allMatch(this::isFixed);
    }

    /** The match of a target's sort key for a lowered condition. */
    public static <V> SortKeys<V> of(TableOrIndex target, Condition<V> condition, PlanValues<V> values) {
        return new SortKeys<>(target, new Conjuncts<>(condition), values, false);
    }

    /** A test of the sort key that every matching row passes; always or never when no key can or need be tested. */
    public Condition<V> condition() {
        return condition;
    }

    /** What the conditions on the attribute itself say of it, or else those on the members that it is built from. */
    private Condition<V> match(String attribute) {
        DerivedKey derived = values.schema().derivedKey(attribute);
        List<SortKeyPart> own = new ArrayList<>(parts);
        own.removeIf(part -> !part.attribute().equals(attribute));
        SortKeyPart whole = derived == null ? own.get(0) : SortKeyPart.of(values.schema(), attribute, null, 0);
        AttributeTest<V> equality = fixing(whole);
        if (equality != null) {
            return equalTo(attribute, equality.value());
        }
        Condition<V> range = range(whole, "");
        if (range != null || derived == null) {
            fixed = false;
            return range != null ? range : Condition.always();
        }
        KeyTemplate template = derived.template();
        String prefix = template.literals().get(0);
        for (SortKeyPart part : own) {
            equality = fixing(part);
            String text =
                    equality == null ? null : new TemplateText<>(template, part.slot(), values).of(equality.value());
            if (text == null) {
                fixed = false;
                range = equality == null ? range(part, prefix) : Condition.never();
                return range != null ? range : new SortKeyRange<>(part, prefix, conjuncts, values).startingWith("");
            }
            prefix = prefix + text + template.literals().get(part.slot() + 1);
        }
        return equalTo(attribute, values.of(StoredType.S, prefix));
    }

    /** Takes over the equality that gives the part one text, if there is one. Other values share a bucket or a shard. */
    private @Nullable AttributeTest<V> fixing(SortKeyPart part) {
        AttributeTest<V> equality = isSpelled(part) ? null : conjuncts.equality(part.member());
        asked |= equality != null;
        if (equality != null && !part.keySlot().spreads()) {
            conjuncts.serve(equality);
        }
        return equality;
    }

    private Condition<V> equalTo(String attribute, V value) {
        return values.fitsKey(value, Limits.SORT_KEY_BYTES)
                ? Condition.compare(Path.of(attribute), Comparison.EQ, value)
                : Condition.never();
    }

    private @Nullable Condition<V> range(SortKeyPart part, String prefix) {
        SortKeyRange<V> keys = new SortKeyRange<>(part, prefix, conjuncts, values);
        Condition<V> range;
        if (isSpelled(part)) {
            range = keys.ofSpellings();
            widened = range != null && !(range instanceof Condition.BeginsWith<V>) ? part : null;
        } else {
            range = part.template() == null ? keys.ofAttribute() : keys.ofSlot(part.template());
        }
        asked |= range != null;
        return range;
    }

    /** Whether the key condition must reach more of the part's texts than the written ones. */
    private boolean isSpelled(SortKeyPart part) {
        if (part.spelling() == Spelling.ONE) {
            // Another spelling cannot be read, but a range that ends at its time must meet it to say so.
            return part.isTime() && !gets && (conjuncts.choice(part.member()) != null || isRanged(part));
        }
        AttributeTest<V> equality = conjuncts.equality(part.member());
        if (part.spelling() == Spelling.OPEN_ENUM && equality != null) {
            List<String> known =
                    MemberPaths.shape(values.schema(), part.member()).knownTexts();
            return !values.meets(equality.value(), given -> known.contains(values.text(given)));
        }
        return !part.isDate();
    }

    private boolean isFixed(SortKeyPart part) {
        return conjuncts.equality(part.member()) != null;
    }

    private boolean isRanged(SortKeyPart part) {
        return part.keepsOrder() && !Bounds.of(conjuncts, part.member(), values).isOpen();
    }

    /** Whether reading by the key, one way or the other, gives an order that is not empty. */
    boolean gives(List<Ordering> order) {
        Stream<SortKeyPart> ordered = parts.stream().takeWhile(part -> part.keepsOrder() || isFixed(part));
        List<Ordering> open = conjuncts.unfixed(order);
        if (open.isEmpty()) {
            return ordered.anyMatch(part -> part.member().equals(order.get(0).path()));
        }
        return open.equals(ordered.filter(part -> !isFixed(part))
                .limit(open.size())
                .map(part -> new Ordering(part.member(), open.get(0).descending()))
                .toList());
    }

    /**
     * How far reading by this key relies on the spelling of one of its parts; null when it does not.
     *
     * @param ordered whether the rows are wanted in the order of the key
     * @param order the members that they are wanted in the order of, if any are named
     */
    public @Nullable KeyReliance<V> reliance(boolean ordered, List<Ordering> order) {
        Map<SortKeyPart, V> pinned = new HashMap<>();
        KeyReliance<V> found = null;
        for (SortKeyPart part : parts) {
            AttributeTest<V> equality = conjuncts.equality(part.member());
            boolean isFixed = equality != null;
            boolean sorts = ordered && (part.keepsOrder() || isFixed);
            boolean ranged = part.equals(widened);
            boolean ties = sorts
                    && parts.stream()
                            .skip(parts.indexOf(part) + 1L)
                            .anyMatch(later -> order.isEmpty()
                                    ? isFixed
                                    : order.stream().anyMatch(by -> by.path().equals(later.member())));
            if (part.spelling() == Spelling.ONE) {
                found = ranged ? new KeyReliance<>(part, true, false, false, Map.of()) : found;
            } else if (part.isDate() && found == null && !isFixed && maySortFirst(part)) {
                found = isRanged(part) || sorts
                        ? new KeyReliance<>(part, isRanged(part), sorts, false, Map.of())
                        : null;
            } else if (equality != null && ties && !part.isTime() && isSpelled(part)) {
                pinned.put(part, equality.value());
                found = new KeyReliance<>(part, false, false, false, Map.copyOf(pinned));
            } else if ((part.isTime() || part.spelling() == Spelling.UUID) && (ranged || sorts)) {
                return new KeyReliance<>(
                        part, ranged, (sorts && !isFixed) || (ties && part.isTime()), ties && part.isTime(), pinned);
            }
            if (!sorts && !isFixed) {
                break;
            }
        }
        return found;
    }

    /** A date with a sign sorts before all others, so a range that begins at one without cannot meet it. */
    private boolean maySortFirst(SortKeyPart part) {
        End<V> lower = Bounds.of(conjuncts, part.member(), values).lower();
        return part.spelling() == Spelling.YEAR
                || lower == null
                || !values.isKnown(lower.value())
                || !values.meets(lower.value(), given -> DateSpellings.isUnsigned(values.text(given)));
    }
}
