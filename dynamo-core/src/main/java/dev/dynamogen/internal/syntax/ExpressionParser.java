package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.ExpressionException;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.expression.ValueModel;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Parses the update expression of one request. Every method throws {@link ExpressionException}, with DynamoDB's message,
 * for what is wrong. What DynamoDB refuses only as it is written, such as a reserved word, passes: it is written anew.
 *
 * @param <V> the type of the values
 */
public class ExpressionParser<V> {
    final ValueModel<V> model;
    private final Map<String, String> names;
    private final Map<String, V> values;
    private final Set<String> used = new HashSet<>();

    /** Starts on a request with these {@code ExpressionAttributeNames} and {@code ExpressionAttributeValues}. */
    public ExpressionParser(ValueModel<V> model, Map<String, String> names, Map<String, V> values) {
        this.model = model;
        this.names = names;
        this.values = values;
        this.names.forEach((alias, name) -> {
            if (name.isEmpty()) {
                throw new ExpressionException(
                        "ExpressionAttributeNames contains invalid value: Empty attribute name for key " + alias);
            }
        });
    }

    /** Parses an {@code UpdateExpression}. */
    public List<UpdateAction<V>> update(String text) {
        return parse("UpdateExpression", text, ExpressionGrammar::update);
    }

    /** Refuses names and values that no expression used. */
    public void finish() {
        requireUsed("ExpressionAttributeNames", names.keySet());
        requireUsed("ExpressionAttributeValues", values.keySet());
    }

    private void requireUsed(String field, Set<String> aliases) {
        if (!used.containsAll(aliases)) {
            String unused =
                    aliases.stream().filter(alias -> !used.contains(alias)).collect(Collectors.joining(", "));
            throw new ExpressionException(
                    "Value provided in " + field + " unused in expressions: keys: {" + unused + "}");
        }
    }

    /** Reads the text of a request's field, such as {@code FilterExpression}, by the rule. */
    protected final <T> T parse(String field, String text, Function<ExpressionGrammar<V>, T> rule) {
        try {
            return rule.apply(grammar(text));
        } catch (ExpressionException e) {
            throw new ExpressionException("Invalid " + field + ": " + e.getMessage());
        }
    }

    /** What reads one expression. */
    protected ExpressionGrammar<V> grammar(String text) {
        return new ExpressionGrammar<>(text, this);
    }

    String name(String alias) {
        return resolve(
                names,
                alias,
                "An expression attribute name used in the document path is not defined; attribute name: ");
    }

    V value(String alias) {
        return resolve(
                values, alias, "An expression attribute value used in expression is not defined; attribute value: ");
    }

    private <T> T resolve(Map<String, T> aliases, String alias, String undefined) {
        T meaning = aliases.get(alias);
        if (meaning == null) {
            throw new ExpressionException(undefined + alias);
        }
        used.add(alias);
        return meaning;
    }
}
