package dev.dynamogen.embedded.internal.language;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ExpressionException;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.syntax.ExpressionParser;
import dev.dynamogen.internal.syntax.Node;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.value.AttributeValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Parses the conditions and projections of one request, as well as its update. */
public final class RequestParser extends ExpressionParser<AttributeValue> {
    /** Starts on a request with these names and values, which are null where it has none. */
    public RequestParser(@Nullable Map<String, String> names, @Nullable Map<String, AttributeValue> values) {
        super(AttributeValues.MODEL, names, values);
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
