package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest.End;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the key condition for the whole sort key of a table or an index. Equalities fix its first parts, and the next
 * part may have a range or a prefix.
 *
 * @param <V> the type of the values
 */
public final class SortKeys<V> {
    final List<SortKeyPart> parts;

    private final ItemSchema schema;
    private final Conjuncts<V> conjuncts;
    private final List<Ordering> order;
    private final PlanValues<V> values;
    private final boolean gets;
    private SortMatch<V> match = new SortMatch<>(Condition.always(), true, false);
    private @Nullable SortKeyPart widened;

    /** Matches the key; as it is written if the row is to be got by its whole key. */
    SortKeys(
            ItemSchema schema,
            TableOrIndex target,
            Conjuncts<V> conjuncts,
            List<Ordering> order,
            PlanValues<V> values,
            boolean gets) {
        this.gets = gets;
        this.schema = schema;
        this.parts = SortKeyPart.of(schema, target);
        this.conjuncts = conjuncts;
        this.order = order;
        this.values = values;
        for (int i = 0; match.fixed() && i < target.sortKey().size(); i++) {
            SortMatch<V> next = match(target.sortKey().get(i).name());
            match = new SortMatch<>(
                    match.condition().isAlways()
                            ? next.condition()
                            : match.condition().and(next.condition()),
                    next.fixed(),
                    match.asked() || next.asked());
        }
        if (widened != null
                && target.index() == null
                && parts.stream().allMatch(part -> conjuncts.equality(part.member()) != null)) {
            // Only one of the rows in that range can be read.
            match = new SortMatch<>(match.condition(), true, true);
        }
    }

    /** The match of a target's sort key for a lowered condition. */
    public static <V> SortKeys<V> of(TableOrIndex target, Condition<V> condition, PlanValues<V> values) {
        return new SortKeys<>(values.schema(), target, new Conjuncts<>(condition), List.of(), values, false);
    }

    /** A test of the sort key that every matching row passes. */
    public Condition<V> condition() {
        return match.condition();
    }

    SortMatch<V> match() {
        return match;
    }

    private SortMatch<V> match(String attribute) {
        DerivedKey derived = schema.derivedKey(attribute);
        SortMatch<V> spelled = derived == null ? spelled(attribute, 0, "") : null;
        SortMatch<V> plain = spelled != null ? spelled : PlainSortKey.match(schema, attribute, conjuncts, values);
        return derived == null || plain.asked()
                ? plain
                : new DerivedSortKey<>(schema, derived, conjuncts, values)
                        .match((slot, prefix) -> spelled(attribute, slot, prefix));
    }

    /** The match that ends at a part with several spellings, or null when the part can be matched as it is written. */
    private @Nullable SortMatch<V> spelled(String attribute, int slot, String prefix) {
        for (SortKeyPart part : parts) {
            if (part.attribute().equals(attribute) && part.slot() == slot && isSpelled(part)) {
                SortMatch<V> found = new SpelledSortKey<>(schema, part, conjuncts, values).match(prefix);
                widened = found != null && !(found.condition() instanceof Condition.BeginsWith<V>) ? part : null;
                return found != null ? found : SortMatch.none();
            }
        }
        return null;
    }

    /** Whether the key condition must reach more of the part's texts than the written ones. */
    private boolean isSpelled(SortKeyPart part) {
        AttributeTest<V> equality = conjuncts.equality(part.member());
        if (part.spelling() == Spelling.ONE) {
            // Another spelling cannot be read, but a range that ends at its time must meet it to say so.
            return part.isTime()
                    && !gets
                    && (conjuncts.choice(part.member()) != null
                            || (part.keepsOrder() && !bounds(part).isOpen()));
        } else if (part.spelling() == Spelling.OPEN_ENUM && equality != null) {
            return !Objects.requireNonNull(MemberPaths.at(schema, part.member()))
                    .shape()
                    .knownTexts()
                    .contains(values.text(equality.value()));
        }
        return !part.isDate();
    }

    private Bounds<V> bounds(SortKeyPart part) {
        return Bounds.of(conjuncts, part.member(), values);
    }

    private Stream<Path> later(SortKeyPart part) {
        return parts.stream().skip(parts.indexOf(part) + 1L).map(SortKeyPart::member);
    }

    private boolean isOrderedBy(Path member) {
        return order.stream().anyMatch(by -> by.path().equals(member));
    }

    /**
     * How far reading by this key relies on the spelling of one of its parts; null when it does not.
     *
     * @param ordered whether the rows are wanted in the order of the key
     */
    public @Nullable KeyReliance reliance(boolean ordered) {
        Map<SortKeyPart, String> pinned = new HashMap<>();
        KeyReliance found = null;
        for (SortKeyPart part : parts) {
            AttributeTest<V> equality = conjuncts.equality(part.member());
            boolean fixed = equality != null;
            boolean sorts = ordered && (part.keepsOrder() || fixed);
            boolean ranged = part.equals(widened);
            boolean ties = sorts && later(part).anyMatch(member -> isOrderedBy(member) || (order.isEmpty() && fixed));
            if (part.spelling() == Spelling.ONE) {
                found = ranged ? new KeyReliance(part, true, false, false, Map.of()) : found;
            } else if (part.isDate() && found == null && !fixed && maySortFirst(part)) {
                ranged = part.keepsOrder() && !bounds(part).isOpen();
                found = ranged || sorts ? new KeyReliance(part, ranged, sorts, false, Map.of()) : null;
            } else if (equality != null && ties && !part.isTime() && isSpelled(part)) {
                pinned.put(part, values.text(equality.value()));
                found = new KeyReliance(part, false, false, false, Map.copyOf(pinned));
            } else if ((part.isTime() || part.spelling() == Spelling.UUID) && (ranged || sorts)) {
                return new KeyReliance(
                        part, ranged, (sorts && !fixed) || (ties && part.isTime()), ties && part.isTime(), pinned);
            }
            if (!sorts && !fixed) {
                break;
            }
        }
        return found;
    }

    /** A date with a sign sorts before all others, so a range that begins at one without cannot meet it. */
    private boolean maySortFirst(SortKeyPart part) {
        End<V> lower = bounds(part).lower();
        return part.spelling() == Spelling.YEAR
                || lower == null
                || !values.isKnown(lower.value())
                || !DateSpellings.isUnsigned(values.text(lower.value()));
    }
}
