package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.Spelling;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;

/**
 * Turns a condition on members into one with DynamoDB's meaning: null includes absence, absence counts as a member's
 * default, and what DynamoDB refuses for being empty becomes a constant. Members that stand only in keys are left as
 * they are.
 *
 * @param <V> the type of the values
 */
public record Lowering<V>(PlanValues<V> values) {
    /** The lowered condition, which may be a constant but contains none. */
    public Condition<V> lower(Condition<V> given) {
        Condition<V> condition = given.subjectFirst();
        if (condition instanceof Condition.Not<V> not) {
            return lower(not.inner()).negate();
        } else if (condition instanceof Condition.And<V> || condition instanceof Condition.Or<V>) {
            List<Condition<V>> parts = new ArrayList<>(condition.children());
            parts.replaceAll(this::lower);
            return condition instanceof Condition.And<V>
                    ? withoutAbsence(Condition.all(parts))
                    : asChoice(Condition.any(parts));
        } else if (condition instanceof Condition.Exists<V> || condition instanceof Condition.HasType<V>) {
            return condition;
        } else if (AttributeTest.is(condition, Comparison.NE)
                && condition.operands().get(0) instanceof Operand.Size<V>) {
            return lower(condition.opposite()).negate();
        }
        return new DefaultTests<>(values).seenBy(condition, stored(condition));
    }

    /** Drops "or is absent" where another part rules absence out, so that what is left can go into a key condition. */
    private Condition<V> withoutAbsence(Condition<V> all) {
        List<Condition<V>> parts = new ArrayList<>(all.conjuncts());
        parts.replaceAll(part -> part instanceof Condition.Or<V> any
                ? Condition.any(any.parts().stream()
                        .filter(choice -> !isRuledOut(choice, all))
                        .toList())
                : part);
        return Condition.all(parts);
    }

    private boolean isRuledOut(Condition<V> choice, Condition<V> all) {
        return choice instanceof Condition.Exists<V> exists
                && !exists.present()
                && all.conjuncts().contains(choice.opposite());
    }

    private Condition<V> stored(Condition<V> condition) {
        AttributeTest<V> test = AttributeTest.of(condition);
        boolean unequal = AttributeTest.is(condition, Comparison.NE);
        if (condition instanceof Condition.Between<V> range && isReversed(range)) {
            return Condition.never();
        } else if (test == null || condition instanceof Condition.Contains<V>) {
            return condition;
        }
        boolean withNull = test.values().stream().anyMatch(this::isNull);
        if (!unequal && !AttributeTest.isEquality(condition)) {
            return withNull ? Condition.never() : condition;
        } else if (unequal && withNull) {
            return new Condition.Exists<V>(test.path(), true)
                    .and(new Condition.HasType<V>(test.path(), StoredType.NULL).negate());
        } else if (MemberPaths.shape(values.schema(), test.path()).spelling() == Spelling.EPOCH) {
            return values.rewrite(condition, this::withStoredTimes);
        }
        return withNull || condition instanceof Condition.In<V> ? oneOf(test.path(), test.values()) : condition;
    }

    /** A time with a fraction equals the row that storing it makes, and one that another writer stored with that fraction. */
    private Condition<V> withStoredTimes(Condition<V> condition) {
        AttributeTest<V> test = Objects.requireNonNull(AttributeTest.of(condition));
        List<V> times = new ArrayList<>();
        for (V value : test.values()) {
            boolean finer = values.is(value, StoredType.N) && values.text(value).contains(".");
            if (finer) {
                times.add(values.ofNumber(values.number(value).setScale(0, RoundingMode.FLOOR)));
            }
            if (!finer || MemberPaths.spelling(values.schema(), test.path()) == Spelling.EPOCH) {
                times.add(value);
            }
        }
        Condition<V> same = oneOf(test.path(), times);
        if (AttributeTest.isEquality(condition)) {
            return same;
        }
        return times.equals(test.values()) ? condition : same.negate();
    }

    private boolean isReversed(Condition.Between<V> range) {
        return range.low() instanceof Operand.Value<V> low
                && range.high() instanceof Operand.Value<V> high
                && values.areComparable(low.value(), high.value())
                && !MemberPaths.isUnorderedRange(values.schema(), range)
                && values.compare(written(range, low.value()), written(range, high.value())) > 0;
    }

    private V written(Condition.Between<V> range, V end) {
        return range.subject() instanceof Operand.Stored<V> subject ? values.respelled(subject.path(), end) : end;
    }

    private boolean isNull(V value) {
        return values.is(value, StoredType.NULL);
    }

    private Condition<V> oneOf(Path path, List<V> given) {
        List<V> choices = new ArrayList<>(given);
        boolean orNull = choices.removeIf(this::isNull);
        Condition<V> among = Condition.among(path, choices);
        among = choices.size() > 1 ? values.rewrite(among, this::inOrder) : among;
        return orNull
                ? among.or(new Condition.Exists<>(path, false)).or(new Condition.HasType<>(path, StoredType.NULL))
                : among;
    }

    /** Known scalars come out distinct and in order, so that partitions are read once each and always in one order. */
    private Condition<V> inOrder(Condition<V> among) {
        AttributeTest<V> choice = Objects.requireNonNull(AttributeTest.of(among));
        if (!choice.values().stream().allMatch(value -> values.areComparable(value, choice.value()))) {
            return among;
        }
        Collection<V> distinct = new TreeSet<>(values::compare);
        distinct.addAll(choice.values());
        return Condition.among(choice.path(), distinct);
    }

    /** {@code a = 1 OR a = 2} as {@code a IN (1, 2)}, which a key can serve. */
    private Condition<V> asChoice(Condition<V> any) {
        Path path = null;
        List<V> choices = new ArrayList<>();
        for (Condition<V> part : any instanceof Condition.Or<V> ? any.children() : List.<Condition<V>>of()) {
            AttributeTest<V> test = AttributeTest.isEquality(part) ? AttributeTest.of(part) : null;
            if (test == null || (path != null && !path.equals(test.path()))) {
                return any;
            }
            path = test.path();
            choices.addAll(test.values());
        }
        return path == null ? any : oneOf(path, choices);
    }
}
