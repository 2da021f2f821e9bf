package dev.dynamogen.embedded.internal.language;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ExpressionException;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.syntax.ExpressionGrammar;
import dev.dynamogen.internal.syntax.ExpressionParser;
import dev.dynamogen.internal.syntax.Node;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.value.AttributeValues;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Parses all the expressions of one request, with all of DynamoDB's checks. */
public final class RequestParser extends ExpressionParser<AttributeValue> {
    private static final Pattern ALIAS = Pattern.compile("[#:]\\w++");

    /** Starts on a request with these names and values, which are null where it has none. */
    public RequestParser(@Nullable Map<String, String> names, @Nullable Map<String, AttributeValue> values) {
        super(
                AttributeValues.MODEL,
                checked("ExpressionAttributeNames", names, '#'),
                checked("ExpressionAttributeValues", values, ':'));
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

    @Override
    protected ExpressionGrammar<AttributeValue> grammar(String text) {
        int bytes = text.getBytes(StandardCharsets.UTF_8).length;
        if (bytes == 0) {
            throw new ExpressionException("The expression can not be empty;");
        } else if (bytes > Limits.EXPRESSION_BYTES) {
            throw new ExpressionException(
                    "Expression size has exceeded the maximum allowed size; expression size: " + bytes);
        }
        return new StrictExpression(text, this);
    }

    /**
     * Parses a condition. The rules that only key conditions have are the caller's.
     *
     * @param field the request's field, such as {@code FilterExpression}, for messages
     */
    public Condition<AttributeValue> condition(String field, String text) {
        return parse(field, text, grammar -> {
            Node<AttributeValue> node = grammar.expression();
            grammar.expectEnd();
            try {
                return new ExpressionConditions(grammar.operands).of(node);
            } catch (RefusedException e) {
                throw new ExpressionException(ServiceWording.ofCondition(e));
            }
        });
    }

    /** Parses a {@code ProjectionExpression}. */
    public List<Path> projection(String text) {
        return parse("ProjectionExpression", text, grammar -> {
            List<Path> paths = new ArrayList<>();
            do {
                paths.add(grammar.path());
            } while (grammar.tokens.accept(","));
            grammar.expectEnd();
            grammar.operands.requireApart(paths);
            return paths;
        });
    }
}
