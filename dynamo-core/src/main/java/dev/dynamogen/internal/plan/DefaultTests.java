package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.schema.StoredType;
import java.util.List;

/**
 * Makes a single test count absence as the value that an {@code @OmitEmpty} or {@code @Default} member reads back as.
 *
 * @param <V> the type of the values
 */
record DefaultTests<V>(PlanValues<V> values) {
    /** The test, given as it was asked and as it is lowered for what is there. */
    Condition<V> seenBy(Condition<V> asked, Condition<V> stored) {
        List<Path> paths = asked.paths();
        if (paths.size() != 1) {
            return paths.stream().anyMatch(path -> MemberPaths.isDefaulted(values.schema(), path))
                    ? betweenAttributes(asked)
                    : stored;
        }
        Path path = paths.get(0);
        Boolean holds = MemberPaths.isDefaulted(values.schema(), path) ? values.holdsForDefault(asked, path) : null;
        if (holds == null) {
            return stored;
        } else if (holds) {
            return stored.or(absent(path));
        }
        return IndexCoverage.isNeededBy(stored, path::equals)
                ? stored
                : stored.and(absent(path).opposite());
    }

    /** Where one side is absent, the other is compared with its default. */
    private Condition<V> betweenAttributes(Condition<V> asked) {
        if (asked instanceof Condition.Between<V> c) {
            return compare(c.subject(), Comparison.GE, c.low()).and(compare(c.subject(), Comparison.LE, c.high()));
        } else if (asked instanceof Condition.In<V> c) {
            return Condition.any(c.choices().stream()
                    .map(choice -> compare(c.subject(), Comparison.EQ, choice))
                    .toList());
        } else if (!(asked instanceof Condition.Compare<V>)) {
            return asked;
        }
        Comparison operator = ((Condition.Compare<V>) asked).operator();
        Condition<V> bothThere = asked;
        Condition<V> oneAbsent = Condition.never();
        for (int side = 0; side < 2; side++) {
            if (asked.operands().get(side) instanceof Operand.Stored<V> at
                    && MemberPaths.isDefaulted(values.schema(), at.path())) {
                V fallback = values.defaultAt(at.path());
                if (fallback != null) {
                    Condition<V> instead = compare(
                            asked.operands().get(1 - side),
                            side == 0 ? operator.flipped() : operator,
                            new Operand.Value<>(fallback));
                    bothThere = bothThere.and(absent(at.path()).opposite());
                    oneAbsent = oneAbsent.or(absent(at.path()).and(instead));
                }
            }
        }
        return bothThere.or(oneAbsent);
    }

    private Condition<V> compare(Operand<V> left, Comparison operator, Operand<V> right) {
        return new Lowering<>(values).lower(new Condition.Compare<>(left, operator, right));
    }

    /** A member has its default only inside a document that is there. */
    private Condition<V> absent(Path path) {
        Condition<V> absent = new Condition.Exists<>(path, false);
        return path.isTopLevel() ? absent : absent.and(new Condition.HasType<>(path.parent(), StoredType.M));
    }
}
