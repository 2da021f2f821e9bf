package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Path;
import java.util.List;

/**
 * An expression as it is written, before it is known to be a condition or an operand.
 *
 * @param <V> the type of the values
 */
public sealed interface Node<V> {

    Range range();

    /** A path. */
    record Attribute<V>(Path path, Range range) implements Node<V> {}

    /** A literal, a parameter or an alias of a value. */
    record Given<V>(V value, Range range) implements Node<V> {}

    /** An operator, with its keyword in upper case, and its operands. */
    record Operator<V>(String name, List<Node<V>> operands, Range range) implements Node<V> {}

    /** A function and its arguments. */
    record Call<V>(String name, List<Node<V>> arguments, Range range) implements Node<V> {}
}
