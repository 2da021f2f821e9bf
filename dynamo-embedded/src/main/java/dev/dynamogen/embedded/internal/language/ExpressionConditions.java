package dev.dynamogen.embedded.internal.language;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ConditionEvaluator;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.syntax.Conditions;
import dev.dynamogen.internal.syntax.Node;
import dev.dynamogen.internal.syntax.Operands;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.schema.StoredType;
import java.math.BigDecimal;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A condition expression differs from PartiQL: its functions take a value for a path, and its tests are no booleans. */
final class ExpressionConditions extends Conditions<AttributeValue> {
    private static final AttributeValues VALUES = AttributeValues.MODEL;

    private final Operands<AttributeValue> operands;

    ExpressionConditions(Operands<AttributeValue> operands) {
        super(operands);
        this.operands = operands;
    }

    @Override
    protected boolean isTest(Node<AttributeValue> node) {
        return false;
    }

    @Override
    protected Condition<AttributeValue> function(Node.Call<AttributeValue> call) {
        AttributeValue given = call.name().equals("attribute_type")
                ? operands.known(operands.arguments(call, 2).get(0))
                : null;
        return given == null ? super.function(call) : Condition.constant(VALUES.type(given) == testedType(call));
    }

    @Override
    protected Operand<AttributeValue> operand(Node<AttributeValue> node) {
        if (node instanceof Node.Call<AttributeValue> call
                && call.name().equals("size")
                && operands.arguments(call, 1).get(0) instanceof Node.Given<AttributeValue> given) {
            operands.requireType(
                    "size",
                    given,
                    type -> type != StoredType.N && type != StoredType.BOOL && type != StoredType.NULL,
                    "a value that has a length");
            return new Operand.Value<>(
                    VALUES.ofNumber(BigDecimal.valueOf(new ConditionEvaluator<>(VALUES).sizeOf(given.value()))));
        }
        return super.operand(node);
    }
}
