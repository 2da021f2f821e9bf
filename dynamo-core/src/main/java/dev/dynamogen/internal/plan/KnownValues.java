package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.spi.schema.KeyGuard;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an item is known to have at some paths, and so below them, without being read.
 *
 * @param <V> the type of the values
 */
public final class KnownValues<V> {
    private final ValueModel<V> values;
    private final Map<Path, V> known = new LinkedHashMap<>();

    /** Begins with the values of these attributes. */
    public KnownValues(ValueModel<V> values, Map<String, V> attributes) {
        this.values = values;
        attributes.forEach((name, value) -> known.put(Path.of(name), value));
    }

    /** Notes the value at a path, which is {@code NULL} for none. */
    public void put(Path path, V value) {
        known.put(path, value);
    }

    /** The value at a path: {@code NULL} for none, and null when it is not known. */
    public @Nullable V at(Path path) {
        V value = known.get(path);
        if (value != null || path.isTopLevel()) {
            return value;
        }
        V parent = at(path.parent());
        Path.Step step = path.steps().get(path.steps().size() - 1);
        return parent == null || !values.isKnown(parent)
                ? parent
                : values.derive(
                        List.of(parent),
                        given -> Objects.requireNonNullElseGet(values.child(given.get(0), step), values::ofNull));
    }

    /** What is left of a guard once each test that these values settle has been made. */
    Condition<Written> rest(KeyGuard guard) {
        return guard.condition().mapTests(true, (test, positive) -> {
            List<Path> paths = test.paths();
            List<V> given =
                    paths.stream().map(this::at).filter(Objects::nonNull).toList();
            if (given.size() < paths.size() || !given.stream().allMatch(values::isKnown)) {
                return test;
            }
            V outcome = values.derive(
                    given,
                    each -> values.ofBoolean(
                            new KeyGuard(test).test(values).test(path -> each.get(paths.indexOf(path)))));
            return Condition.constant(values.meets(outcome, values::bool));
        });
    }
}
