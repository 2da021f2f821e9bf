package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeyGuard;
import dev.dynamogen.spi.schema.KeySlot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether an index is sure to hold every row that meets a condition.
 *
 * @param <V> the type of the values
 */
record IndexCoverage<V>(ItemSchema schema, Condition<V> condition, PlanValues<V> values) {
    /** Whether the lowered condition fails whenever the paths are absent. */
    static <V> boolean isNeededBy(Condition<V> condition, Predicate<Path> paths) {
        return condition
                .mapTests(true, (test, positive) -> whenAbsent(test, paths))
                .isNever();
    }

    /** The constant that a single test is when the paths are absent, or the test when it depends on the rest of the item. */
    private static <V> Condition<V> whenAbsent(Condition<V> test, Predicate<Path> paths) {
        List<Path> needed = new ArrayList<>(1);
        (test instanceof Condition.In<V> in ? List.of(in.subject()) : test.operands())
                .forEach(operand -> operand.forEachPath(needed::add));
        return needed.stream().anyMatch(paths) ? Condition.constant(AttributeTest.isDenial(test)) : test;
    }

    /** Why a matching row might not be in the index, or null when each one is. */
    @Nullable
    String gap(IndexDefinition index) {
        for (KeyAttribute key : index.keys()) {
            if (isPresent(Path.of(key.name())) || comesWithTestedKey(index, key.name())) {
                continue;
            }
            DerivedKey derived = schema.derivedKey(key.name());
            String gap = derived != null
                    ? gap(derived)
                    : schema.attribute(key.name()) == null && schema.marker() != null
                            ? "holds no " + schema.typeName() + " rows"
                            : lacking(Path.of(key.name()));
            if (gap != null) {
                return gap;
            }
        }
        return null;
    }

    /** An item has all the derived keys of an index or none, so each of them counts. */
    private @Nullable String gap(DerivedKey derived) {
        for (DerivedKey key : schema.derivedKeys()) {
            if (!Objects.equals(key.index(), derived.index())) {
                continue;
            }
            for (KeySlot slot : key.template().slots()) {
                if (!isPresent(slot.path())) {
                    return lacking(slot.path());
                }
            }
            KeyGuard guard = key.guard();
            if (guard != null && !isAskedFor(guard)) {
                return "holds only rows with " + guard + "; add that condition";
            }
        }
        return null;
    }

    private String lacking(Path attribute) {
        if (MemberPaths.isDefaulted(schema, attribute)) {
            return "lacks rows that have no " + attribute
                    + ", which count as its default or empty value; rule that value out in the condition, or mark the field @Required instead";
        }
        return "lacks rows that have no " + attribute + "; leave them out with 'filter " + attribute
                + " is not null' (isNotNull() in the query builder), or mark that field @Required";
    }

    private boolean isPresent(Path path) {
        return schema.table().isKey(path.root()) || MemberPaths.isAlwaysPresent(schema, path) || isTested(path);
    }

    private boolean isTested(Path member) {
        return isNeededBy(
                condition,
                path -> path.overlaps(member)
                        && path.steps().size() >= member.steps().size());
    }

    private boolean isAskedFor(KeyGuard guard) {
        List<String> tested = guard.attributes();
        Condition<V> asked = condition.mapTests(
                true,
                (test, positive) -> test.paths().stream().allMatch(path -> tested.contains(path.root()))
                        ? test
                        : Condition.constant(positive));
        return values.rewrite(asked, given -> Condition.constant(implies(given, guard)))
                .isAlways();
    }

    private boolean implies(Condition<V> asked, KeyGuard guard) {
        Condition<V> wanted = new Lowering<>(values)
                .lower(guard.condition()
                        .map(value -> values.of(((Written.Scalar) value).type(), ((Written.Scalar) value).text())));
        return Implication.holds(asked.map(this::written), wanted.map(this::written));
    }

    private Written written(V value) {
        return Stream.of(StoredType.S, StoredType.N, StoredType.BOOL).anyMatch(type -> values.is(value, type))
                ? new Written.Scalar(values.type(value), values.text(value))
                : new Written.Parameter(0, null);
    }

    /** Whether the condition needs another of the index's keys, which no type writes without this one. */
    private boolean comesWithTestedKey(IndexDefinition index, String attribute) {
        List<ItemSchema> types = schema.members().isEmpty() ? List.of(schema) : schema.members();
        for (KeyAttribute other : index.keys()) {
            if (!other.name().equals(attribute)
                    && isTested(Path.of(other.name()))
                    && types.stream().allMatch(type -> writesTogether(type, other.name(), attribute))) {
                return true;
            }
        }
        return false;
    }

    private static boolean writesTogether(ItemSchema type, String tested, String attribute) {
        DerivedKey first = type.derivedKey(tested);
        DerivedKey second = type.derivedKey(attribute);
        if (first == null && type.attribute(tested) == null) {
            return true;
        }
        AttributeSchema member = type.attribute(attribute);
        return (member != null && MemberPaths.isAlwaysPresent(type, Path.of(attribute)))
                || (first != null && second != null && Objects.equals(first.index(), second.index()));
    }
}
