package dev.dynamogen.spi.schema;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ConditionEvaluator;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.schema.StoredType;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What must hold for an item to be in an index: the {@code when} of its keys.
 *
 * @param condition a condition on stored names and constant scalars, in which {@code NULL} includes absence
 */
@SuppressWarnings("exports")
public record KeyGuard(Condition<Written> condition) {

    /** Reads what {@link #source} gives. */
    public static KeyGuard of(String source) {
        return new KeyGuard(PartiqlParser.condition(source));
    }

    /** The condition as PartiQL. */
    public String source() {
        return StatementText.readable(condition, value -> {
            Written.Scalar scalar = (Written.Scalar) value;
            return switch (scalar.type()) {
                case S -> "'" + scalar.text().replace("'", "''") + "'";
                case NULL -> "NULL";
                default -> scalar.text();
            };
        });
    }

    /** The top-level attributes that it reads. */
    public List<String> attributes() {
        return condition.paths().stream().map(Path::root).distinct().toList();
    }

    /** The test of an item that is given as what it has at each path. */
    public <V> Predicate<Function<Path, @Nullable V>> test(ValueModel<V> values) {
        Condition<V> stored = condition
                .mapTests(true, (test, positive) -> asAbsence(test))
                .map(value -> values.of(((Written.Scalar) value).type(), ((Written.Scalar) value).text()));
        ConditionEvaluator<V> evaluator = new ConditionEvaluator<>(values);
        return item -> evaluator.test(stored, path -> {
            V value = item.apply(path);
            return value == null || values.type(value) == StoredType.NULL ? null : value;
        });
    }

    private static Condition<Written> asAbsence(Condition<Written> test) {
        return test instanceof Condition.Compare<Written> c
                        && c.right() instanceof Operand.Value<Written> given
                        && ((Written.Scalar) given.value()).type() == StoredType.NULL
                ? new Condition.Exists<>(test.paths().get(0), c.operator() == Comparison.NE)
                : test;
    }

    /** The condition for people and for the lock. In a lone equality, the attribute's name is passed through the function. */
    public String describe(UnaryOperator<String> name) {
        return condition instanceof Condition.Compare<Written> c
                        && c.operator() == Comparison.EQ
                        && c.left() instanceof Operand.Stored<Written> subject
                        && subject.path().isTopLevel()
                        && c.right() instanceof Operand.Value<Written> given
                        && given.value() instanceof Written.Scalar scalar
                        && scalar.type() != StoredType.NULL
                ? name.apply(subject.path().root()) + " = " + scalar.text()
                : source();
    }

    @Override
    public String toString() {
        return describe(UnaryOperator.identity());
    }
}
