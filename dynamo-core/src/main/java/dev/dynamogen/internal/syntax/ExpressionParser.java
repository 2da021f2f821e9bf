package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.ExpressionException;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.schema.Limits;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Parses the expressions of one request, with DynamoDB's checks. Every method throws {@link ExpressionException}, with
 * DynamoDB's message, for what DynamoDB refuses.
 *
 * @param <V> the type of the values
 */
public class ExpressionParser<V> {
    private static final Pattern ALIAS = Pattern.compile("[#:]\\w+");

    private final ValueModel<V> model;
    private final Map<String, String> names;
    private final Map<String, V> values;
    private final Set<String> used = new HashSet<>();

    /**
     * Starts on a request.
     *
     * @param names its {@code ExpressionAttributeNames}, or null when it has none
     * @param values its {@code ExpressionAttributeValues}, each of them valid, or null when it has none
     */
    public ExpressionParser(ValueModel<V> model, @Nullable Map<String, String> names, @Nullable Map<String, V> values) {
        this.model = model;
        this.names = checked("ExpressionAttributeNames", names, '#');
        this.values = checked("ExpressionAttributeValues", values, ':');
        this.names.forEach((alias, name) -> {
            if (name.isEmpty()) {
                throw new ExpressionException(
                        "ExpressionAttributeNames contains invalid value: Empty attribute name for key " + alias);
            }
        });
    }

    private static <T> Map<String, T> checked(String field, @Nullable Map<String, T> aliases, char mark) {
        if (aliases == null) {
            return Map.of();
        } else if (aliases.isEmpty()) {
            throw new ExpressionException(field + " must not be empty");
        }
        for (String alias : aliases.keySet()) {
            if (alias.length() > 255) {
                throw new ExpressionException(field
                        + " contains invalid key: The expression attribute map contains a key that is too long; size of key: "
                        + alias.length());
            }
            if (!ALIAS.matcher(alias).matches() || alias.charAt(0) != mark) {
                throw new ExpressionException(field + " contains invalid key: Syntax error; key: \"" + alias + "\"");
            }
        }
        return aliases;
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
            int bytes = text.getBytes(StandardCharsets.UTF_8).length;
            if (bytes == 0 || bytes > Limits.EXPRESSION_BYTES) {
                throw new ExpressionException(
                        bytes == 0
                                ? "The expression can not be empty;"
                                : "Expression size has exceeded the maximum allowed size; expression size: " + bytes);
            }
            return rule.apply(new ExpressionGrammar<>(text, model, this::name, this::value));
        } catch (ExpressionException e) {
            throw new ExpressionException("Invalid " + field + ": " + e.getMessage());
        }
    }

    private String name(String alias) {
        return resolve(
                names,
                alias,
                "An expression attribute name used in the document path is not defined; attribute name: ");
    }

    private V value(String alias) {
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
