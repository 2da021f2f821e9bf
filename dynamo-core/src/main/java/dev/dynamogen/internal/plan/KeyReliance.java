package dev.dynamogen.internal.plan;

import dev.dynamogen.spi.schema.Spelling;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How a read by a sort key relies on the spelling of one of its parts. A row that is spelled so unusually that it lies
 * elsewhere in the key's order shows that the read cannot be trusted.
 *
 * @param part the first part that has several spellings
 * @param ranged whether the key condition has a range of it
 * @param ordered whether the rows are wanted in its order
 * @param ties whether the later parts must order rows in which it has the same value
 * @param pinned the value whose text a matching row must have in each part with an equality, for the later parts to give
 *     the order
 * @param <V> the type of the values
 */
public record KeyReliance<V>(
        SortKeyPart part, boolean ranged, boolean ordered, boolean ties, Map<SortKeyPart, V> pinned) {
    /** Whether the key gives its order only to one of the usual spellings, so that a sort in memory is better. */
    boolean needsOneSpelling() {
        return !pinned.isEmpty() || (ordered && part.spelling() == Spelling.UUID);
    }

    /** What is left when no order was asked for, as then only that of times is counted on. */
    public @Nullable KeyReliance<V> unasked() {
        return pinned.isEmpty() && (part.isTime() || (part.isDate() && ranged)) ? this : null;
    }

    /** The same with each value replaced. */
    public KeyReliance<V> map(UnaryOperator<V> values) {
        Map<SortKeyPart, V> replaced = new HashMap<>(pinned);
        replaced.replaceAll((pinnedPart, value) -> values.apply(value));
        return new KeyReliance<>(part, ranged, ordered, ties, replaced);
    }
}
