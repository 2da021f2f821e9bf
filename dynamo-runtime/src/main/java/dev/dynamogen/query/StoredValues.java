package dev.dynamogen.query;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.attribute.Place;
import dev.dynamogen.codec.AttributeValues;
import dev.dynamogen.codec.ItemSize;
import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.Operand;
import dev.dynamogen.expression.Path;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.plan.PlanValues;
import dev.dynamogen.schema.StoredType;
import java.util.List;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The planner's view of an item type's stored values.
 *
 * @param <T> the item type
 */
record StoredValues<T>(ItemType<T> itemType) implements PlanValues<AttributeValue> {
    private static final AttributeValues MODEL = AttributeValues.MODEL;

    @Override
    public StoredType type(AttributeValue value) {
        return MODEL.type(value);
    }

    @Override
    public boolean isKnown(AttributeValue value) {
        return true;
    }

    @Override
    public String text(AttributeValue value) {
        return value.s() != null ? value.s() : show(value);
    }

    @Override
    public String show(AttributeValue value) {
        return ValueText.of(value);
    }

    @Override
    public AttributeValue string(String text) {
        return AttributeValue.createS(text);
    }

    @Override
    public int compare(AttributeValue left, AttributeValue right) {
        return MODEL.compare(left, right);
    }

    @Override
    public boolean fitsKey(AttributeValue value, int bytes) {
        return isKeySized(value, bytes) && type(value).isScalar();
    }

    /** Whether it is not a string or binary value that is empty or longer than the limit. */
    static boolean isKeySized(AttributeValue value, int bytes) {
        String text = value.s();
        if (text != null) {
            return !text.isEmpty() && (text.length() * 3L <= bytes || ItemSize.ofText(text) <= bytes);
        }
        int length = value.b() == null ? 1 : MODEL.binary(value).length;
        return length > 0 && length <= bytes;
    }

    @Override
    public Boolean holdsForDefault(Condition<AttributeValue> test, Path path) {
        Place<?> place = place(path);
        AttributeValue absent = place.absentValue();
        StoredType type = place.shape().type();
        if (type != null
                && type.isSet()
                && type(absent) == StoredType.NULL
                && test.operands().get(0) instanceof Operand.Size) {
            absent = AttributeValue.createL(List.of());
        }
        return new RowTests<>(itemType).holds(test, path, absent);
    }

    @Override
    public AttributeValue defaultAt(Path path) {
        return place(path).absentValue();
    }

    /** The place at a path that the type has. */
    Place<?> place(Path path) {
        Attr<T, ?> attribute = Attr.named(itemType.attributes(), path.root());
        for (int i = 0; attribute != null && i < path.steps().size(); i++) {
            attribute = attribute.child(path.steps().get(i));
        }
        return Objects.requireNonNull(attribute, path::toString).place();
    }
}
