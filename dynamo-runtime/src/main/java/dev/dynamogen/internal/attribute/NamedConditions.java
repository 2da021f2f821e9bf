package dev.dynamogen.internal.attribute;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.attribute.BinaryAttr;
import dev.dynamogen.attribute.ListAttr;
import dev.dynamogen.attribute.OrderedAttr;
import dev.dynamogen.attribute.SetAttr;
import dev.dynamogen.attribute.Sort;
import dev.dynamogen.attribute.StringAttr;
import dev.dynamogen.attribute.Where;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.Internals;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes conditions and orders from names that arrive at run time, checking then what the compiler otherwise checks. */
public final class NamedConditions {
    private static final Pattern STEP = Pattern.compile("\\.([^.\\[]+)|\\[([0-9]{1,9})]");
    private static final String OPERATORS = "=, !=, <, <=, >, >=, between, in, begins_with or contains";

    private NamedConditions() {}

    /**
     * The attribute with a stored or Java name, or at a path such as {@code lines[2].price}.
     *
     * @throws IllegalArgumentException when there is none
     */
    public static <T> Attr<T, ?> find(List<? extends Attr<T, ?>> attributes, String name) {
        Attr<T, ?> found = AttrPaths.named(attributes, name);
        Matcher step = STEP.matcher(name);
        if (found == null && step.find()) {
            found = AttrPaths.named(attributes, name.substring(0, step.start()));
            for (int at = step.start(), depth = 0; found != null && at < name.length(); depth++) {
                if (depth == Limits.NESTING || !step.region(at, name.length()).lookingAt()) {
                    found = null;
                } else {
                    String field = step.group(1);
                    found = AttrPaths.child(
                            found,
                            field != null ? new Path.Field(field) : new Path.Element(Integer.parseInt(step.group(2))));
                    at = step.end();
                }
            }
        }
        if (found == null) {
            throw new IllegalArgumentException(
                    "There is no attribute '" + name + "'; the attributes are " + attributes);
        }
        return found;
    }

    /**
     * The condition that an operator's name stands for.
     *
     * @throws IllegalArgumentException when the operator or the value does not fit the attribute
     */
    public static <T, V> Where<T> where(Attr<T, V> attribute, String operator, @Nullable Object value) {
        String name = operator.strip().toLowerCase(Locale.ROOT);
        LooseValues<V> values = valuesOf(attribute);
        return switch (name) {
            case "=", "==" -> attribute.eq(values.orNull(value));
            case "!=", "<>" -> attribute.ne(values.orNull(value));
            case "<" -> ordered(attribute).lt(values.of(value));
            case "<=" -> ordered(attribute).le(values.of(value));
            case ">" -> ordered(attribute).gt(values.of(value));
            case ">=" -> ordered(attribute).ge(values.of(value));
            case "in" -> attribute.in(values.each(name, value));
            case "between" -> between(ordered(attribute), values.each(name, value));
            case "begins_with" -> beginsWith(attribute, value);
            case "contains" -> contains(attribute, value);
            default -> throw new IllegalArgumentException("There is no operator '" + operator + "'; use " + OPERATORS);
        };
    }

    /**
     * The order that {@code asc} or {@code desc} stands for.
     *
     * @throws IllegalArgumentException when it is neither, or the attribute has no order
     */
    public static <T> Sort<T> sort(Attr<T, ?> attribute, String direction) {
        return switch (direction.strip().toLowerCase(Locale.ROOT)) {
            case "asc" -> ordered(attribute).asc();
            case "desc" -> ordered(attribute).desc();
            default -> throw new IllegalArgumentException("There is no direction '" + direction + "'; use asc or desc");
        };
    }

    private static <T, V> OrderedAttr<T, V> ordered(Attr<T, V> attribute) {
        if (attribute instanceof OrderedAttr<T, V> ordered) {
            return ordered;
        }
        throw new IllegalArgumentException(valuesOf(attribute).storage()
                + " and has no order, so it takes no range and cannot be sorted; test it with =, != or in");
    }

    private static <T, V> Where<T> between(OrderedAttr<T, V> attribute, List<@Nullable V> ends) {
        V low = ends.size() == 2 ? ends.get(0) : null;
        V high = ends.size() == 2 ? ends.get(1) : null;
        if (low == null || high == null) {
            throw new IllegalArgumentException(
                    "between on " + attribute + " takes a list of two values, but got " + ends);
        }
        return attribute.between(low, high);
    }

    private static <T, V> Where<T> beginsWith(Attr<T, V> attribute, @Nullable Object prefix) {
        if (attribute instanceof StringAttr<T, V> text && prefix instanceof String start) {
            return text.beginsWith(start);
        } else if (attribute instanceof BinaryAttr<T, V> bytes) {
            return bytes.beginsWith(valuesOf(bytes).of(prefix));
        }
        throw unfit("begins_with", "text or binary", attribute, prefix);
    }

    private static <T> Where<T> contains(Attr<T, ?> attribute, @Nullable Object part) {
        if (attribute instanceof StringAttr<T, ?> text && part instanceof String inside) {
            return text.contains(inside);
        } else if (attribute instanceof SetAttr<T, ?, ?> set) {
            return containsMember(set, part);
        } else if (attribute instanceof ListAttr<T, ?, ?, ?> list) {
            return containsElement(list, part);
        }
        throw unfit("contains", "text, list or set", attribute, part);
    }

    private static IllegalArgumentException unfit(
            String operator, String kinds, Attr<?, ?> attribute, @Nullable Object given) {
        String storage = valuesOf(attribute).storage();
        if (attribute instanceof StringAttr) {
            return new IllegalArgumentException(storage + ", so " + operator + " takes a String, but got "
                    + (given == null ? "null" : "a value of " + given.getClass()));
        }
        boolean string = Internals.of(attribute).shape().type() == StoredType.S;
        return new IllegalArgumentException(operator + " needs a " + kinds + " attribute, but " + storage
                + (string ? " that its field does not read as text" : "") + "; test its whole value");
    }

    private static <T, E> Where<T> containsMember(SetAttr<T, ?, E> set, @Nullable Object member) {
        return set.contains(new LooseValues<>(Internals.member(set)).of(member));
    }

    private static <T, E> Where<T> containsElement(ListAttr<T, ?, E, ?> list, @Nullable Object element) {
        return list.contains(valuesOf(list.at(0)).of(element));
    }

    private static <V> LooseValues<V> valuesOf(Attr<?, V> attribute) {
        return new LooseValues<>(Internals.of(attribute));
    }
}
