package dev.dynamogen.compiler.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Decimals;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest;
import dev.dynamogen.internal.plan.ConditionText;
import dev.dynamogen.internal.plan.PlanValues;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.internal.syntax.WrittenValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.ItemSchema;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The planner's view of values at build time. A test of a parameter is taken to hold for a default if it could.
 */
final class BuildValues extends WrittenValues implements PlanValues<Written> {
    private final ItemSchema schema;
    private final Map<String, Written> defaults;

    /** The view of a type, given what absence reads as by the stored name of each top-level member that has a default. */
    BuildValues(ItemSchema schema, Map<String, Written> defaults) {
        this.schema = schema;
        this.defaults = defaults;
    }

    /** Text with parameters in braces, such as a key that the planner builds. */
    record Pattern(String text) implements Written.Supplied {}

    /** The value as a declaration has it. */
    static String written(Written value) {
        if (value instanceof Written.Scalar scalar) {
            return scalar.type() == StoredType.S
                    ? ConditionText.quoted(scalar.text())
                    : scalar.type() == StoredType.NULL ? "NULL" : scalar.text();
        }
        String text = ((Written.Supplied) value).text();
        return text.matches("\\{[^{}:%.]*}") ? text : ConditionText.quoted(text);
    }

    @Override
    public ItemSchema schema() {
        return schema;
    }

    @Override
    public boolean isKnown(Written value) {
        return value instanceof Written.Scalar scalar && scalar.type() != StoredType.B;
    }

    @Override
    public String text(Written value) {
        if (value instanceof Written.Scalar scalar) {
            return scalar.type() == StoredType.N ? Decimals.format(new BigDecimal(scalar.text())) : scalar.text();
        }
        return ((Written.Supplied) value).text();
    }

    @Override
    public String start(Written value) {
        return text(value).split("\\{", -1)[0];
    }

    @Override
    public String show(Written value) {
        return written(value);
    }

    @Override
    public Written of(StoredType type, String text) {
        return text.contains("{") ? new Pattern(text) : new Written.Scalar(type, text);
    }

    @Override
    public Written respelled(Path path, Written value) {
        return value;
    }

    @Override
    public @Nullable Boolean holdsForDefault(Condition<Written> test, Path path) {
        Written absent = defaultAt(path);
        AttributeTest<Written> probe = AttributeTest.of(test);
        if (absent == null || probe == null || !isKnown(absent) || is(absent, StoredType.NULL)) {
            return null;
        }
        List<Written> given = probe.values();
        if (text(absent).isEmpty()
                && !isKnown(given.get(0))
                && !AttributeTest.is(test, Comparison.LT)
                && !AttributeTest.is(test, Comparison.LE)) {
            // Only an empty parameter would match. No key can be that, so such a call is refused on its own.
            return null;
        } else if (test instanceof Condition.Compare<Written> c) {
            return mayHold(absent, c.operator(), given.get(0));
        } else if (test instanceof Condition.Between<Written>) {
            return mayHold(absent, Comparison.GE, given.get(0)) && mayHold(absent, Comparison.LE, given.get(1));
        } else if (test instanceof Condition.In<Written>) {
            return given.stream().anyMatch(choice -> mayHold(absent, Comparison.EQ, choice));
        }
        String part = text(given.get(0));
        return !isKnown(given.get(0))
                || (test instanceof Condition.BeginsWith<Written>
                        ? text(absent).startsWith(part)
                        : text(absent).contains(part));
    }

    @Override
    public @Nullable Written defaultAt(Path path) {
        return path.isTopLevel() ? defaults.get(path.root()) : null;
    }

    private boolean mayHold(Written absent, Comparison operator, Written given) {
        if (!isKnown(given)) {
            return true;
        } else if (areComparable(absent, given)) {
            return operator.holds(compare(absent, given));
        }
        return operator == (equal(absent, given) ? Comparison.EQ : Comparison.NE);
    }
}
