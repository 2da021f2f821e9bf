package dev.dynamogen.attribute;

import dev.dynamogen.expression.Operand;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A number that is stored as a number.
 *
 * @param <T> the item type
 * @param <V> the Java type of the value
 */
public final class NumberAttr<T, V> extends OrderedAttr<T, V> {
    /** For generated code. */
    public NumberAttr(Place<V> place) {
        super(place);
    }

    /** Adds to the stored number atomically. An absent one counts as its {@code @Default} or zero, never as a field initialiser; DynamoDB refuses a {@code NULL}. */
    public Update<T> add(V amount) {
        return change(false, amount);
    }

    /** Subtracts from the stored number atomically. An absent one counts as its default, or zero. */
    public Update<T> subtract(V amount) {
        return change(true, amount);
    }

    private Update<T> change(boolean subtract, V amount) {
        AttributeValue start = place().startingFrom(AttributeValue.createN("0"));
        return assign(new Operand.Arithmetic<>(
                storedOr(start), subtract, new Operand.Value<>(encode(Objects.requireNonNull(amount, "amount")))));
    }
}
