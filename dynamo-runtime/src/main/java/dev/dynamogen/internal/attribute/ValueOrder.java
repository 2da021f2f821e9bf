package dev.dynamogen.internal.attribute;

import dev.dynamogen.internal.value.AttributeValues;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZonedDateTime;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The order of stored scalars, and of Java values for members whose stored form does not keep it. */
public final class ValueOrder {
    private ValueOrder() {}

    /**
     * Compares two values of one type. Times with an offset or a zone are compared as instants.
     *
     * @throws IllegalArgumentException when the type has no order
     */
    @SuppressWarnings("unchecked")
    public static int compare(Object left, Object right) {
        if (left instanceof AttributeValue a && right instanceof AttributeValue b) {
            return a.type() == b.type()
                    ? AttributeValues.MODEL.compare(a, b)
                    : a.type().compareTo(b.type());
        } else if (left instanceof OffsetDateTime a && right instanceof OffsetDateTime b) {
            return a.toInstant().compareTo(b.toInstant());
        } else if (left instanceof ZonedDateTime a && right instanceof ZonedDateTime b) {
            return a.toInstant().compareTo(b.toInstant());
        } else if (left instanceof OffsetTime a && right instanceof OffsetTime b) {
            return a.isEqual(b) ? 0 : a.compareTo(b);
        } else if (left instanceof Comparable<?>) {
            return ((Comparable<Object>) left).compareTo(right);
        }
        throw new IllegalArgumentException(
                left
                        + " has no order: its type is not Comparable, and it is not stored in the order of its values; make the type Comparable");
    }

    /** Compares two rows by their values in one direction, as far as both have any. */
    public static int compare(List<?> left, List<?> right, boolean descending) {
        int order = 0;
        for (int i = 0; order == 0 && i < Math.min(left.size(), right.size()); i++) {
            order = compare(left.get(i), right.get(i));
        }
        return descending ? -order : order;
    }
}
