package dev.dynamogen.spi;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.schema.StoredType;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One member that a relation matches with a member of the other type. Generated code makes them.
 *
 * @param <T> the type that declares the relation
 */
public record Link<T>(Function<T, AttributeValue> own, Path other) {

    /** A link from this type's member, given by its constant and its getter, to the other's by its stored name. */
    public static <T, V> Link<T> of(Attr<T, V> attribute, Function<T, ? extends @Nullable V> getter, String other) {
        return new Link<>(item -> attribute.encode(getter.apply(item)), Path.of(other));
    }

    /** What the related items meet: nothing for null, and one test for each key in a set or a list. */
    public List<Condition<AttributeValue>> tests(T item) {
        AttributeValue value = own.apply(item);
        StoredType type = AttributeValues.MODEL.type(value);
        List<AttributeValue> keys =
                type.isSet() || type == StoredType.L ? AttributeValues.MODEL.elements(value) : List.of(value);
        return keys.stream()
                .filter(key -> key.type() != AttributeValue.Type.NUL)
                .map(key -> Condition.compare(other, Comparison.EQ, key))
                .toList();
    }
}
