package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Checks what operators and functions are given, as far as the values are known.
 *
 * @param <V> the type of the values
 */
public final class Operands<V> {
    final ValueModel<V> values;
    final Positions positions;

    Operands(ValueModel<V> values, Positions positions) {
        this.values = values;
        this.positions = positions;
    }

    /** A path or a value; null for anything else. */
    @Nullable
    Operand<V> simple(Node<V> node) {
        if (node instanceof Node.Attribute<V> attribute) {
            return new Operand.Stored<>(attribute.path());
        }
        return node instanceof Node.Given<V> given ? new Operand.Value<>(given.value()) : null;
    }

    /** The first argument of a function that needs a path there. */
    Path path(Node.Call<V> call) {
        Node<V> first = call.arguments().get(0);
        if (first instanceof Node.Attribute<V> attribute) {
            return attribute.path();
        }
        throw Refusal.NOT_A_PATH.at(first.range(), call.name());
    }

    /** The arguments of a call that must have this many. */
    public List<Node<V>> arguments(Node.Call<V> call, int count) {
        if (call.arguments().size() != count) {
            String wanted = count == 1 ? "one argument" : "two arguments";
            throw Refusal.ARGUMENT_COUNT.at(
                    call.range(), call.name(), wanted, call.arguments().size());
        }
        return call.arguments();
    }

    /** The value that the node stands for, if it is one and is at hand. */
    public @Nullable V known(Node<V> node) {
        return node instanceof Node.Given<V> given && values.isKnown(given.value()) ? given.value() : null;
    }

    public void requireType(String operator, Node<V> node, Predicate<StoredType> allowed, String wanted) {
        V value = known(node);
        StoredType type = value != null
                ? values.type(value)
                : node instanceof Node.Call<V> call && call.name().equals("size") ? StoredType.N : null;
        if (type != null && !allowed.test(type)) {
            throw Refusal.OPERAND_TYPE.at(node.range(), operator, wanted, type);
        }
    }

    /** A path as DynamoDB's messages show it. */
    public static String show(Path path) {
        List<String> text = new ArrayList<>(List.of(path.root()));
        for (Path.Step step : path.steps()) {
            text.add(step instanceof Path.Field field ? field.name() : "[" + ((Path.Element) step).index() + "]");
        }
        return text.toString();
    }

    /** Refuses paths that name one place twice, or that take one place for both a list and a map. */
    public void requireApart(List<Path> paths) {
        Map<String, List<Path>> byRoot = new HashMap<>();
        for (Path path : paths) {
            List<Path> earlier = byRoot.computeIfAbsent(path.root(), root -> new ArrayList<>());
            for (Path other : earlier) {
                if (path.overlaps(other) || conflict(path, other)) {
                    String verb = path.overlaps(other) ? "overlap" : "conflict";
                    throw Refusal.PATHS_OVERLAP.at(positions.of(path), other, path, verb, show(other), show(path));
                }
            }
            earlier.add(path);
        }
    }

    private static boolean conflict(Path one, Path two) {
        int fork = 0;
        while (one.steps().get(fork).equals(two.steps().get(fork))) {
            fork++;
        }
        return one.steps().get(fork) instanceof Path.Field != two.steps().get(fork) instanceof Path.Field;
    }
}
