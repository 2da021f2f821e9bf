package dev.dynamogen.embedded.internal.language;

import dev.dynamogen.internal.expression.ExpressionException;
import dev.dynamogen.internal.syntax.ExpressionGrammar;
import dev.dynamogen.internal.syntax.Node;
import dev.dynamogen.internal.syntax.Token;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads an expression as DynamoDB does, which refuses reserved words and doubled parentheses. */
final class StrictExpression extends ExpressionGrammar<AttributeValue> {
    private @Nullable Node<AttributeValue> lastGroup;

    StrictExpression(String text, RequestParser request) {
        super(text, request);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // the very node that the inner parentheses returned
    protected Node<AttributeValue> group() {
        Node<AttributeValue> inner = super.group();
        if (inner == lastGroup) {
            throw new ExpressionException("The expression has redundant parentheses;");
        }
        lastGroup = inner;
        return inner;
    }

    @Override
    protected String name() {
        String word = tokens.peek().text();
        if (tokens.at(Token.Kind.WORD) && ReservedWords.has(word)) {
            throw new ExpressionException("Attribute name is a reserved keyword; reserved keyword: " + word);
        }
        return super.name();
    }
}
