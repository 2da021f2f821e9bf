package dev.dynamogen.internal.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A place in an item, such as {@code lines[2].price}.
 *
 * @param root the top-level attribute
 * @param steps the way down from there
 */
public record Path(String root, List<Step> steps) {

    /** One step into a map or a list. */
    public sealed interface Step {}

    /** The entry of a map with this name. */
    public record Field(String name) implements Step {}

    /** The element of a list at this index. */
    public record Element(int index) implements Step {}

    public Path {
        steps = List.copyOf(steps);
    }

    /** A top-level attribute. Dots and brackets in the name are part of the name. */
    public static Path of(String attribute) {
        return new Path(attribute, List.of());
    }

    /** The entry with this name in the map at this path. */
    public Path field(String name) {
        return then(new Field(name));
    }

    /** The element at this index in the list at this path. */
    public Path element(int index) {
        return then(new Element(index));
    }

    /** The place one step further down. */
    private Path then(Step step) {
        List<Step> longer = new ArrayList<>(steps);
        longer.add(step);
        return new Path(root, longer);
    }

    /** Whether this is a whole attribute. */
    public boolean isTopLevel() {
        return steps.isEmpty();
    }

    /** Whether the two paths are equal, or one lies inside the other. */
    public boolean overlaps(Path other) {
        int shared = Math.min(steps.size(), other.steps.size());
        return root.equals(other.root) && steps.subList(0, shared).equals(other.steps.subList(0, shared));
    }

    /** The path as text, with each name passed through the function. */
    public String format(UnaryOperator<String> names) {
        if (steps.isEmpty()) {
            return names.apply(root);
        }
        StringBuilder text = new StringBuilder(names.apply(root));
        for (Step step : steps) {
            if (step instanceof Field field) {
                text.append('.').append(names.apply(field.name()));
            } else {
                text.append('[').append(((Element) step).index()).append(']');
            }
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return format(UnaryOperator.identity());
    }

    /** The map or list that it lies in; it must not be top-level. */
    public Path parent() {
        return new Path(root, steps.subList(0, steps.size() - 1));
    }
}
