package dev.dynamogen.internal.expression;

import dev.dynamogen.schema.StoredType;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How to take apart and build one representation of DynamoDB's values. Equality and order follow from that.
 *
 * @param <V> the representation
 */
public interface ValueModel<V> {

    /** Whether the value is at hand. A parameter is not at build time, and no other method takes it then. */
    default boolean isKnown(V value) {
        return true;
    }

    /** Whether a known value passes a test. A plan that asks this, and does not read the value, holds for all that pass. */
    default boolean meets(V value, Predicate<V> test) {
        return test.test(value);
    }

    /** A value that is made from known ones. A plan that makes it this way, and does not read them, holds for others too. */
    default V derive(List<V> from, Function<List<V>, V> make) {
        return make.apply(from);
    }

    /** The value's type. */
    StoredType type(V value);

    /** The text of an {@code S}. */
    String string(V value);

    /** The value of an {@code N}. */
    BigDecimal number(V value);

    /** The bytes of a {@code B}, which the caller must not change. */
    byte[] binary(V value);

    /** The value of a {@code BOOL}. */
    boolean bool(V value);

    /** The elements of an {@code L}, or the members of a set as scalars. */
    List<V> elements(V value);

    /** The entries of an {@code M}. */
    Map<String, V> entries(V value);

    /** Makes an {@code S}. */
    V ofString(String text);

    /** Makes an {@code N}. */
    V ofNumber(BigDecimal number);

    /** Makes a {@code BOOL}. */
    V ofBoolean(boolean value);

    /** Makes a {@code NULL}. */
    V ofNull();

    /** Makes an {@code L}. */
    V ofList(List<V> elements);

    /** Makes an {@code M}. */
    V ofMap(Map<String, V> entries);

    /** Makes an {@code SS}, {@code NS} or {@code BS} of at least one scalar, all distinct and of one type. */
    V ofSet(List<V> members);

    /** Makes an {@code S}, {@code N}, {@code BOOL} or {@code NULL} from its text. */
    default V of(StoredType type, String text) {
        return switch (type) {
            case N -> ofNumber(new BigDecimal(text));
            case BOOL -> ofBoolean(Boolean.parseBoolean(text));
            case NULL -> ofNull();
            default -> ofString(text);
        };
    }

    /** Whether the value is known to be of the type. */
    default boolean is(V value, StoredType type) {
        return isKnown(value) && type(value) == type;
    }

    /** Whether the two values are known scalars of one type, which {@link #compare} takes. */
    default boolean areComparable(V left, V right) {
        return isKnown(left) && type(left).isScalar() && is(right, type(left));
    }

    /** Orders two scalars of one type: strings by their UTF-8 bytes, numbers by value, binary by unsigned bytes. */
    default int compare(V left, V right) {
        return switch (type(left)) {
            case S -> compareText(string(left), string(right));
            case N -> number(left).compareTo(number(right));
            case B -> Arrays.compareUnsigned(binary(left), binary(right));
            default -> throw new IllegalArgumentException("Values of type " + type(left) + " have no order");
        };
    }

    /** Whether DynamoDB takes two values for the same: {@code 1} equals {@code 1.0}, and sets have no order. */
    default boolean equal(V left, V right) {
        StoredType type = type(left);
        if (type != type(right)) {
            return false;
        }
        return switch (type) {
            case S -> string(left).equals(string(right));
            case N, B -> compare(left, right) == 0;
            case BOOL -> bool(left) == bool(right);
            case NULL -> true;
            case L -> equalElements(elements(left), elements(right));
            case M -> equalEntries(entries(left), entries(right));
            case SS, NS, BS -> equalElements(sorted(elements(left)), sorted(elements(right)));
        };
    }

    private boolean equalEntries(Map<String, V> left, Map<String, V> right) {
        for (Map.Entry<String, V> entry : left.entrySet()) {
            V other = right.get(entry.getKey());
            if (other == null || !equal(entry.getValue(), other)) {
                return false;
            }
        }
        return left.size() == right.size();
    }

    private boolean equalElements(List<V> left, List<V> right) {
        boolean same = left.size() == right.size();
        for (int i = 0; same && i < left.size(); i++) {
            same = equal(left.get(i), right.get(i));
        }
        return same;
    }

    private List<V> sorted(List<V> members) {
        List<V> sorted = new ArrayList<>(members);
        sorted.sort(this::compare);
        return sorted;
    }

    /** What the item holds at the path, or null. */
    default @Nullable V find(Map<String, V> item, Path path) {
        V value = item.get(path.root());
        for (int i = 0; value != null && i < path.steps().size(); i++) {
            value = child(value, path.steps().get(i));
        }
        return value;
    }

    /** What lies one step inside the value, or null. */
    default @Nullable V child(V parent, Path.Step step) {
        if (step instanceof Path.Field field) {
            return type(parent) == StoredType.M ? entries(parent).get(field.name()) : null;
        }
        int index = ((Path.Element) step).index();
        return type(parent) == StoredType.L && index < elements(parent).size()
                ? elements(parent).get(index)
                : null;
    }

    /** Orders text by its UTF-8 bytes, which is the order of its code points and not that of {@code compareTo}. */
    static int compareText(String left, String right) {
        int shared = Math.min(left.length(), right.length());
        for (int i = 0; i < shared; i++) {
            char a = left.charAt(i);
            char b = right.charAt(i);
            if (a != b) {
                boolean surrogate = Character.isSurrogate(a);
                return surrogate == Character.isSurrogate(b) ? a - b : surrogate ? 1 : -1;
            }
        }
        return left.length() - right.length();
    }

    /** The bytes of a string or binary value, as the limits on a key count them; 1 for any other. */
    default int keyBytes(V value) {
        return switch (type(value)) {
            case S -> string(value).getBytes(StandardCharsets.UTF_8).length;
            case B -> binary(value).length;
            default -> 1;
        };
    }

    /** Whether a key of at most this many bytes can be the value; true when it is not known. */
    default boolean fitsKey(V value, int limit) {
        if (!isKnown(value)) {
            return true;
        }
        boolean isShort = type(value) == StoredType.S && string(value).length() * 3L <= limit;
        int bytes = isShort ? string(value).length() : keyBytes(value);
        return type(value).isScalar() && bytes > 0 && bytes <= limit;
    }
}
