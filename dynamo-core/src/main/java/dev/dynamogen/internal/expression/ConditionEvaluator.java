package dev.dynamogen.internal.expression;

import dev.dynamogen.schema.StoredType;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tests items as DynamoDB does. A test of an absent attribute, or between values of different types, fails; only
 * {@code <>} passes then.
 *
 * @param <V> the type of the values
 */
public final class ConditionEvaluator<V> {
    private final ValueModel<V> values;

    /** An evaluator for one representation of values. It is stateless. */
    public ConditionEvaluator(ValueModel<V> values) {
        this.values = values;
    }

    /** Whether the item meets the condition. Pass an empty map for an item that does not exist. */
    public boolean test(Condition<V> condition, Map<String, V> item) {
        return test(condition, path -> values.find(item, path));
    }

    /** The same for an item that is given as what it holds at each path. */
    public boolean test(Condition<V> condition, Function<Path, @Nullable V> item) {
        return condition.holds(test -> single(test, item));
    }

    private boolean single(Condition<V> condition, Function<Path, @Nullable V> item) {
        if (condition instanceof Condition.Compare<V> c) {
            return holds(value(c.left(), item), c.operator(), value(c.right(), item));
        } else if (condition instanceof Condition.Exists<V> c) {
            return (item.apply(c.path()) != null) == c.present();
        } else if (condition instanceof Condition.HasType<V> c) {
            V stored = item.apply(c.path());
            return stored != null && values.type(stored) == c.type();
        } else if (condition instanceof Condition.Between<V> c) {
            V subject = value(c.subject(), item);
            return holds(subject, Comparison.GE, value(c.low(), item))
                    && holds(subject, Comparison.LE, value(c.high(), item));
        } else if (condition instanceof Condition.In<V> c) {
            return isAmong(value(c.subject(), item), c.choices(), item);
        } else if (condition instanceof Condition.BeginsWith<V> c) {
            V subject = value(c.subject(), item);
            V prefix = value(c.prefix(), item);
            return subject != null && prefix != null && beginsWith(subject, prefix);
        }
        Condition.Contains<V> c = (Condition.Contains<V>) condition;
        V subject = value(c.subject(), item);
        V part = value(c.part(), item);
        return subject != null && part != null && contains(subject, part);
    }

    private boolean isAmong(@Nullable V subject, List<Operand<V>> choices, Function<Path, @Nullable V> item) {
        for (Operand<V> choice : choices) {
            if (holds(subject, Comparison.EQ, value(choice, item))) {
                return true;
            }
        }
        return false;
    }

    private boolean holds(@Nullable V left, Comparison operator, @Nullable V right) {
        if (left == null || right == null || values.type(left) != values.type(right)) {
            return operator == Comparison.NE;
        } else if (operator.isRange()) {
            return values.type(left).isScalar() && operator.holds(values.compare(left, right));
        }
        return values.equal(left, right) == (operator == Comparison.EQ);
    }

    /** Whether a string or binary value begins with another of its type. */
    public boolean beginsWith(V subject, V prefix) {
        return areText(subject, prefix) && characters(subject).startsWith(characters(prefix));
    }

    private boolean contains(V subject, V part) {
        StoredType type = values.type(subject);
        if (type == StoredType.L || type.isSet()) {
            for (V element : values.elements(subject)) {
                if (values.equal(element, part)) {
                    return true;
                }
            }
            return false;
        }
        return areText(subject, part) && characters(subject).contains(characters(part));
    }

    private boolean areText(V left, V right) {
        StoredType type = values.type(left);
        return type == values.type(right) && (type == StoredType.S || type == StoredType.B);
    }

    /** A string itself, or a character for each byte. */
    private String characters(V value) {
        return values.type(value) == StoredType.S
                ? values.string(value)
                : new String(values.binary(value), StandardCharsets.ISO_8859_1);
    }

    private @Nullable V value(Operand<V> operand, Function<Path, @Nullable V> item) {
        if (operand instanceof Operand.Stored<V> stored) {
            return item.apply(stored.path());
        } else if (operand instanceof Operand.Value<V> given) {
            return given.value();
        } else if (operand instanceof Operand.Size<V> size) {
            V stored = item.apply(size.path());
            int length = stored == null ? -1 : sizeOf(stored);
            return length < 0 ? null : values.ofNumber(BigDecimal.valueOf(length));
        }
        throw new IllegalArgumentException("Only an update can use " + operand);
    }

    /** DynamoDB counts a string's UTF-16 units here, although it counts bytes for the size of an item. */
    public int sizeOf(V value) {
        return switch (values.type(value)) {
            case S -> values.string(value).length();
            case B -> values.binary(value).length;
            case L, SS, NS, BS -> values.elements(value).size();
            case M -> values.entries(value).size();
            case N, BOOL, NULL -> -1;
        };
    }
}
