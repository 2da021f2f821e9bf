package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a condition that must all hold, and which of them a key condition has taken over.
 *
 * @param <V> the type of the values
 */
final class Conjuncts<V> {
    /** The parts that the key condition does not settle. */
    final List<Condition<V>> unserved;

    private final List<AttributeTest<V>> tests = new ArrayList<>();

    Conjuncts(Condition<V> condition) {
        unserved = new ArrayList<>(condition.conjuncts());
        for (Condition<V> part : unserved) {
            AttributeTest<V> test = AttributeTest.of(part);
            if (test != null) {
                tests.add(test);
            }
        }
    }

    /** The first part of the given kind that tests the attribute against values, or null. */
    @Nullable
    AttributeTest<V> find(Path attribute, Predicate<Condition<V>> kind) {
        for (AttributeTest<V> test : tests) {
            if (test.path().equals(attribute) && kind.test(test.condition())) {
                return test;
            }
        }
        return null;
    }

    /** The part that gives the attribute one value, or null. */
    @Nullable
    AttributeTest<V> equality(Path attribute) {
        return find(attribute, part -> AttributeTest.is(part, Comparison.EQ));
    }

    /** The part that gives the attribute one value, else one of several, or null. */
    @Nullable
    AttributeTest<V> choice(Path attribute) {
        AttributeTest<V> equality = equality(attribute);
        return equality != null ? equality : find(attribute, AttributeTest::isEquality);
    }

    /** The order without what cannot matter: repeats, and attributes that have one value in every row. */
    List<Ordering> unfixed(List<Ordering> order) {
        List<Ordering> open = new ArrayList<>(order);
        Set<Path> seen = new HashSet<>();
        open.removeIf(by -> equality(by.path()) != null || !seen.add(by.path()));
        return open;
    }

    /** Notes that the key condition lets through only rows that meet this part. */
    void serve(AttributeTest<V> test) {
        unserved.removeIf(test.condition()::equals);
    }
}
