package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ConditionEvaluator;
import dev.dynamogen.internal.plan.AttributeTest.End;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.internal.syntax.WrittenValues;
import dev.dynamogen.schema.StoredType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether every item that meets one lowered condition meets another. Where it cannot tell, it says no. */
final class Implication {
    private static final WrittenValues MODEL = WrittenValues.MODEL;

    private Implication() {}

    static boolean holds(Condition<Written> given, Condition<Written> wanted) {
        return follows(inward(given), inward(wanted));
    }

    /** The same condition with {@code NOT} only before single tests that have no opposite. */
    private static Condition<Written> inward(Condition<Written> condition) {
        boolean negated = condition instanceof Condition.Not<Written>;
        Condition<Written> inner = negated ? condition.negate() : condition;
        if (inner instanceof Condition.And<Written> || inner instanceof Condition.Or<Written>) {
            List<Condition<Written>> parts = inner.children().stream()
                    .map(part -> inward(negated ? part.negate() : part))
                    .toList();
            return inner instanceof Condition.And<Written> != negated ? Condition.all(parts) : Condition.any(parts);
        } else if (inner instanceof Condition.Exists<Written>) {
            return negated ? inner.opposite() : inner;
        } else if (AttributeTest.isDenial(inner)) {
            return negated ? inner.opposite() : inner.opposite().negate();
        }
        return condition;
    }

    private static boolean follows(Condition<Written> given, Condition<Written> wanted) {
        if (wanted instanceof Condition.And<Written> all) {
            return all.parts().stream().allMatch(part -> follows(given, part));
        } else if (given instanceof Condition.Or<Written> any) {
            return any.parts().stream().allMatch(part -> follows(part, wanted));
        } else if (given instanceof Condition.And<Written> all
                && all.parts().stream().anyMatch(part -> follows(part, wanted))) {
            return true;
        }
        AttributeTest<Written> test = AttributeTest.of(given);
        if (test != null && AttributeTest.isEquality(given) && isOnly(test, wanted)) {
            return test.values().stream()
                    .allMatch(value -> new ConditionEvaluator<>(MODEL).test(wanted, path -> value));
        } else if (wanted instanceof Condition.Or<Written> any) {
            return any.parts().stream().anyMatch(part -> follows(given, part));
        } else if (given instanceof Condition.Not<Written> not && wanted instanceof Condition.Not<Written> other) {
            return follows(other.inner(), not.inner());
        }
        return given.equals(wanted) || (test != null && narrows(test, wanted));
    }

    /** Whether the values of a choice are all that the other condition depends on. */
    private static boolean isOnly(AttributeTest<Written> choice, Condition<Written> other) {
        return choice.values().stream().allMatch(MODEL::isKnown)
                && other.paths().stream().allMatch(choice.path()::equals)
                && !other.hasTest(test -> {
                    AttributeTest<Written> against = AttributeTest.of(test);
                    return against != null && !against.values().stream().allMatch(MODEL::isKnown);
                });
    }

    private static boolean narrows(AttributeTest<Written> test, Condition<Written> wanted) {
        if (test.values().isEmpty()) {
            return false;
        } else if (wanted.equals(new Condition.Exists<Written>(test.path(), true))
                || wanted.equals(new Condition.HasType<Written>(test.path(), StoredType.NULL).negate())) {
            return true;
        }
        AttributeTest<Written> outer = AttributeTest.of(wanted);
        return outer != null
                && outer.path().equals(test.path())
                && AttributeTest.isRange(test.condition())
                && AttributeTest.isRange(wanted)
                && isWithin(test.low(), outer.low(), 1)
                && isWithin(test.high(), outer.high(), -1);
    }

    private static boolean isWithin(@Nullable End<Written> inner, @Nullable End<Written> outer, int inwards) {
        if (outer == null || inner == null) {
            return outer == null;
        } else if (!MODEL.areComparable(inner.value(), outer.value())) {
            return false;
        }
        int order = Integer.signum(MODEL.compare(inner.value(), outer.value()));
        return order == inwards || (order == 0 && (inner.strict() || !outer.strict()));
    }
}
