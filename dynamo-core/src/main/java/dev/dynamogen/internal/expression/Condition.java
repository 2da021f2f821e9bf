package dev.dynamogen.internal.expression;

import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A test of an item, with DynamoDB's meaning.
 *
 * @param <V> the type of the values in the tree
 */
public sealed interface Condition<V> {

    /** {@code left = right}, and the other comparisons. */
    record Compare<V>(Operand<V> left, Comparison operator, Operand<V> right) implements Condition<V> {}

    /** {@code subject BETWEEN low AND high}. */
    record Between<V>(Operand<V> subject, Operand<V> low, Operand<V> high) implements Condition<V> {}

    /** {@code subject IN (choices)}. */
    record In<V>(Operand<V> subject, List<Operand<V>> choices) implements Condition<V> {}

    /** {@code begins_with(subject, prefix)}. */
    record BeginsWith<V>(Operand<V> subject, Operand<V> prefix) implements Condition<V> {}

    /** {@code contains(subject, part)}. */
    record Contains<V>(Operand<V> subject, Operand<V> part) implements Condition<V> {}

    /** {@code attribute_exists(path)}, or {@code attribute_not_exists(path)} when not {@code present}. */
    record Exists<V>(Path path, boolean present) implements Condition<V> {}

    /** {@code attribute_type(path, type)}. */
    record HasType<V>(Path path, StoredType type) implements Condition<V> {}

    /** Every part holds. With no parts it always holds. */
    record And<V>(List<Condition<V>> parts) implements Condition<V> {}

    /** Some part holds. With no parts it never holds. */
    record Or<V>(List<Condition<V>> parts) implements Condition<V> {}

    /** The inner condition does not hold. */
    record Not<V>(Condition<V> inner) implements Condition<V> {}

    /** Compares what is stored at a path with a value. */
    static <V> Condition<V> compare(Path path, Comparison operator, V value) {
        return new Compare<>(new Operand.Stored<>(path), operator, new Operand.Value<>(value));
    }

    /** That what is stored at a path lies between two values. */
    static <V> Condition<V> between(Path path, V low, V high) {
        return new Between<>(new Operand.Stored<>(path), new Operand.Value<>(low), new Operand.Value<>(high));
    }

    /** That what is stored at a path begins with a value. */
    static <V> Condition<V> beginsWith(Path path, V prefix) {
        return new BeginsWith<>(new Operand.Stored<>(path), new Operand.Value<>(prefix));
    }

    /** That what is stored at a path is one of the values, of which there may be one or none. */
    static <V> Condition<V> among(Path path, Collection<V> values) {
        List<Operand<V>> choices =
                values.stream().<Operand<V>>map(Operand.Value::new).toList();
        if (choices.size() == 1) {
            return new Compare<>(new Operand.Stored<>(path), Comparison.EQ, choices.get(0));
        }
        return choices.isEmpty() ? never() : new In<>(new Operand.Stored<>(path), choices);
    }

    /** The condition that every item meets. */
    static <V> Condition<V> always() {
        return new And<>(List.of());
    }

    /** The condition that no item meets. */
    static <V> Condition<V> never() {
        return new Or<>(List.of());
    }

    /** All the parts, flattened and with constants folded. */
    static <V> Condition<V> all(List<Condition<V>> parts) {
        List<Condition<V>> flat = new ArrayList<>();
        for (Condition<V> part : parts) {
            if (part.isNever()) {
                return part;
            }
            flat.addAll(part.conjuncts());
        }
        return flat.size() == 1 ? flat.get(0) : new And<>(flat);
    }

    /** Any of the parts, flattened and with constants folded. */
    static <V> Condition<V> any(List<Condition<V>> parts) {
        List<Condition<V>> flat = new ArrayList<>();
        for (Condition<V> part : parts) {
            if (part.isAlways()) {
                return part;
            }
            flat.addAll(part instanceof Or<V> or ? or.parts() : List.of(part));
        }
        return flat.size() == 1 ? flat.get(0) : new Or<>(flat);
    }

    /** This and the other. */
    default Condition<V> and(Condition<V> other) {
        return isAlways() ? other : other.isAlways() ? this : all(List.of(this, other));
    }

    /** This or the other. */
    default Condition<V> or(Condition<V> other) {
        return any(List.of(this, other));
    }

    /** The opposite, with constants and double negation folded. */
    default Condition<V> negate() {
        if (this instanceof Not<V> not) {
            return not.inner();
        }
        return isAlways() ? never() : isNever() ? always() : new Not<>(this);
    }

    /** The same as {@link #negate}, but with no {@code NOT} for {@code <>} and for a test of presence. */
    default Condition<V> opposite() {
        if (this instanceof Compare<V> c && c.operator() == Comparison.NE) {
            return new Compare<>(c.left(), Comparison.EQ, c.right());
        }
        return this instanceof Exists<V> c ? new Exists<>(c.path(), !c.present()) : negate();
    }

    /** Whether this is the constant {@link #always}. */
    default boolean isAlways() {
        return this instanceof And<V> and && and.parts().isEmpty();
    }

    /** Whether this is the constant {@link #never}. */
    default boolean isNever() {
        return this instanceof Or<V> or && or.parts().isEmpty();
    }

    /** The parts of an {@link And}, or else this condition alone. */
    default List<Condition<V>> conjuncts() {
        return this instanceof And<V> and ? and.parts() : List.of(this);
    }

    /** The same condition with each value replaced. */
    default <W> Condition<W> map(Function<? super V, ? extends W> values) {
        return mapOperands(operand -> operand.map(values));
    }

    /** A test of an attribute against values as the same test of another attribute, with each value replaced. */
    default Condition<V> movedTo(Path path, UnaryOperator<V> values) {
        return mapOperands(
                operand -> operand instanceof Operand.Stored<V> ? new Operand.Stored<>(path) : operand.map(values));
    }

    private <W> Condition<W> mapOperands(Function<Operand<V>, Operand<W>> operand) {
        if (this instanceof Compare<V> c) {
            return new Compare<>(operand.apply(c.left()), c.operator(), operand.apply(c.right()));
        } else if (this instanceof Between<V> c) {
            return new Between<>(operand.apply(c.subject()), operand.apply(c.low()), operand.apply(c.high()));
        } else if (this instanceof In<V> c) {
            return new In<>(
                    operand.apply(c.subject()),
                    c.choices().stream().map(operand).toList());
        } else if (this instanceof BeginsWith<V> c) {
            return new BeginsWith<>(operand.apply(c.subject()), operand.apply(c.prefix()));
        } else if (this instanceof Contains<V> c) {
            return new Contains<>(operand.apply(c.subject()), operand.apply(c.part()));
        } else if (this instanceof Exists<V> c) {
            return new Exists<>(c.path(), c.present());
        } else if (this instanceof HasType<V> c) {
            return new HasType<>(c.path(), c.type());
        } else if (this instanceof Not<V> c) {
            return new Not<>(c.inner().mapOperands(operand));
        }
        List<Condition<W>> parts =
                children().stream().map(part -> part.mapOperands(operand)).toList();
        return this instanceof And<V> ? new And<>(parts) : new Or<>(parts);
    }

    /** The conditions directly inside an {@link And}, {@link Or} or {@link Not}; otherwise none. */
    default List<Condition<V>> children() {
        if (this instanceof And<V> c) {
            return c.parts();
        } else if (this instanceof Or<V> c) {
            return c.parts();
        }
        return this instanceof Not<V> c ? List.of(c.inner()) : List.of();
    }

    /** The operands of a single test, its subject first; none for {@link And}, {@link Or} and {@link Not}. */
    default List<Operand<V>> operands() {
        if (this instanceof Compare<V> c) {
            return List.of(c.left(), c.right());
        } else if (this instanceof Between<V> c) {
            return List.of(c.subject(), c.low(), c.high());
        } else if (this instanceof In<V> c) {
            return Stream.concat(Stream.of(c.subject()), c.choices().stream()).toList();
        } else if (this instanceof BeginsWith<V> c) {
            return List.of(c.subject(), c.prefix());
        } else if (this instanceof Contains<V> c) {
            return List.of(c.subject(), c.part());
        } else if (this instanceof Exists<V> c) {
            return List.of(new Operand.Stored<>(c.path()));
        }
        return this instanceof HasType<V> c ? List.of(new Operand.Stored<>(c.path())) : List.of();
    }

    /** Passes on each path that the condition reads. */
    default void forEachPath(Consumer<Path> action) {
        for (Operand<V> operand : operands()) {
            operand.forEachPath(action);
        }
        for (Condition<V> child : children()) {
            child.forEachPath(action);
        }
    }

    /**
     * The same condition with each single test replaced.
     *
     * @param positive whether the condition as a whole is wanted to hold, which each {@link Not} turns around
     * @param tests gives the replacement, given a test and whether it is wanted to hold
     */
    default Condition<V> mapTests(boolean positive, BiFunction<Condition<V>, Boolean, Condition<V>> tests) {
        if (this instanceof Not<V> not) {
            return not.inner().mapTests(!positive, tests).negate();
        } else if (!(this instanceof And<V> || this instanceof Or<V>)) {
            return tests.apply(this, positive);
        }
        List<Condition<V>> parts = new ArrayList<>(children());
        parts.replaceAll(part -> part.mapTests(positive, tests));
        return this instanceof And<V> ? all(parts) : any(parts);
    }

    /** Whether the condition holds, given which of its single tests do. */
    default boolean holds(Predicate<Condition<V>> test) {
        if (this instanceof Not<V> not) {
            return !not.inner().holds(test);
        } else if (!(this instanceof And<V> || this instanceof Or<V>)) {
            return test.test(this);
        }
        boolean decisive = this instanceof Or<V>;
        for (Condition<V> part : children()) {
            if (part.holds(test) == decisive) {
                return decisive;
            }
        }
        return !decisive;
    }

    /** Passes on each single test within the condition. */
    default void forEachTest(Consumer<Condition<V>> action) {
        hasTest(test -> {
            action.accept(test);
            return false;
        });
    }

    /** Whether any single test within the condition is of the given kind. */
    default boolean hasTest(Predicate<Condition<V>> kind) {
        for (Condition<V> child : children()) {
            if (child.hasTest(kind)) {
                return true;
            }
        }
        return !(this instanceof And<V> || this instanceof Or<V> || this instanceof Not<V>) && kind.test(this);
    }

    /** The paths that the condition reads, as often as it names them. */
    default List<Path> paths() {
        List<Path> paths = new ArrayList<>(1);
        forEachPath(paths::add);
        return paths;
    }

    /** The constant with this outcome. */
    static <V> Condition<V> constant(boolean holds) {
        return holds ? always() : never();
    }

    /** A comparison of a value with an attribute the other way round; any other condition as it is. */
    default Condition<V> subjectFirst() {
        return this instanceof Compare<V> c
                        && c.left() instanceof Operand.Value<V>
                        && !(c.right() instanceof Operand.Value<V>)
                ? new Compare<>(c.right(), c.operator().flipped(), c.left())
                : this;
    }
}
