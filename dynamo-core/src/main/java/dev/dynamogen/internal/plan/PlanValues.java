package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The planner's view of an item type and its values. At build time a parameter's value is not known.
 *
 * @param <V> the type of the values
 */
public interface PlanValues<V> extends ValueModel<V> {
    /** The item type. */
    ItemSchema schema();

    /** The text that stands for a scalar in a key template; a placeholder when the value is not known. */
    String text(V value);

    /**
     * The text that a value gives to a key, or null; its placeholder when it is not known. A plan that only joins it to other
     * text, and does not read the value, holds for other values too.
     */
    default @Nullable String keyPart(V value, Function<String, @Nullable String> make) {
        return isKnown(value) ? make.apply(text(value)) : text(value);
    }

    /**
     * The texts, none of them empty, that some known values give to keys. A plan that only joins them to other text holds
     * for all values that give as many.
     */
    default List<String> keyParts(List<V> given, UnaryOperator<List<String>> make) {
        return make.apply(given.stream().map(this::text).toList());
    }

    /** A condition that is made from the values of another. A plan that makes it this way holds for all that give its form. */
    default Condition<V> rewrite(Condition<V> test, UnaryOperator<Condition<V>> make) {
        return make.apply(test);
    }

    /** As much of the start of a string as is known. */
    default String start(V value) {
        return text(value);
    }

    /** The value as a person would write it. */
    String show(V value);

    /** A value of the member at the path as it would be written; the value itself when it is none of the member's. */
    V respelled(Path path, V value);

    /** Whether the test holds for the value that absence at the path reads as; null when that is not known. */
    @Nullable
    Boolean holdsForDefault(Condition<V> test, Path path);

    /** The value that absence at a path with a default reads as; null when that is not known. */
    @Nullable
    V defaultAt(Path path);
}
