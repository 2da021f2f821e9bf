package dev.dynamogen.internal.attribute;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.Place;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Turns a value of unknown type into an attribute's Java type. It may be of that type, or be its stored text or number. */
record LooseValues<V>(Place<V> place) {
    @Nullable
    V orNull(@Nullable Object value) {
        Object given = value instanceof Optional<?> optional ? optional.orElse(null) : value;
        return given == null ? null : of(given);
    }

    List<@Nullable V> each(String operator, @Nullable Object values) {
        if (!(values instanceof Collection<?> given)) {
            throw new IllegalArgumentException(
                    operator + " on " + place.path() + " takes a collection, but got " + values);
        }
        return given.stream().<@Nullable V>map(this::orNull).toList();
    }

    @SuppressWarnings("unchecked")
    V of(@Nullable Object value) {
        if (value == null) {
            throw new IllegalArgumentException("This test of " + place.path() + " needs a value, but got null");
        }
        try {
            return isOfType((V) value) ? (V) value : Objects.requireNonNull(place.read(stored(value)));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    value + " is not a value of " + place.path() + ": the attribute is stored as " + words()
                            + "; give a number",
                    e);
        } catch (MappingException | IllegalArgumentException e) {
            throw new IllegalArgumentException(value + " is not a value of " + place.path() + ": " + e.getMessage(), e);
        }
    }

    /** Says how an attribute is stored, as in "notes is stored as binary (B)". */
    String storage() {
        return place.path() + " is stored as " + words();
    }

    private String words() {
        StoredType type = place.shape().type();
        if (type == null) {
            return "a value of any type";
        }
        return switch (type) {
            case S -> "a string (S)";
            case N -> "a number (N)";
            case B -> "binary (B)";
            case BOOL -> "a boolean (BOOL)";
            case NULL -> "NULL";
            case L -> "a list (L)";
            case M -> "a map (M)";
            case SS, NS, BS -> "a set (" + type + ")";
        };
    }

    /** Without reflection only the codec can tell: it casts the value, and a scalar must come back as the type that it was. */
    private boolean isOfType(V value) {
        try {
            AttributeValue stored = place.encode(value);
            if (stored.s() == null && stored.n() == null) {
                return true;
            }
            V read = place.read(stored);
            return read != null && (read.equals(value) || read.getClass() == value.getClass());
        } catch (ClassCastException otherType) {
            return false;
        } catch (MappingException refused) {
            // The cast for a wrapper or a converter is made within the user's function.
            if (refused.getCause() instanceof ClassCastException) {
                return false;
            }
            throw refused;
        }
    }

    private AttributeValue stored(Object value) {
        StoredType type = place.shape().type();
        boolean text = value instanceof CharSequence;
        if (type == StoredType.N && (text || value instanceof Number)) {
            return AttributeValue.fromN(new BigDecimal(value.toString()).toString());
        } else if (type == StoredType.S && (text || value instanceof Number)) {
            return AttributeValue.fromS(value.toString());
        } else if (type == StoredType.BOOL && (value.equals("true") || value.equals("false"))) {
            return AttributeValue.fromBool(value.equals("true"));
        }
        throw new IllegalArgumentException("the attribute is stored as " + words() + ", but this is a value of "
                + value.getClass() + "; give a value of the field's Java type");
    }
}
