package dev.dynamogen.internal.partiql;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.item.Expiry;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.plan.statement.Branches;
import dev.dynamogen.internal.query.CallValues;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.ItemSchema;
import java.time.Instant;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** DynamoDB's token holds only for one text, so a cursor of format 1 goes on with the statement that it was made for. */
final class FormatOneRead {
    private FormatOneRead() {}

    static Statement<AttributeValue> of(BoundPartiql binding, ItemType<?> type, Instant now, boolean hideExpired) {
        if (binding.declared() && wasSentAsWritten(binding.written(), type.schema())) {
            return binding.written();
        }
        Statement<AttributeValue> stored = OmittedValues.stored(type, binding.written(), CallValues.of(type, now));
        String expiry = hideExpired ? type.schema().table().timeToLive() : null;
        return expiry == null
                ? stored
                : stored.withWhere(
                        stored.where().and(Expiry.dueByWholeSeconds(expiry, now).negate()));
    }

    private static boolean wasSentAsWritten(Statement<AttributeValue> statement, ItemSchema schema) {
        Branches<AttributeValue> branches =
                new Branches<>(TableOrIndex.readBy(schema.table(), statement), statement.where(), BoundPartiql.VALUES);
        return schema.derivedKeys().isEmpty()
                && schema.marker() == null
                && schema.table().timeToLive() == null
                && (branches.isScan() || (branches.areExact() && branches.all().size() == 1))
                && !statement
                        .where()
                        .hasTest(test -> test instanceof Condition.Between<AttributeValue>
                                || !test.operands().stream().allMatch(operand -> isPlain(operand, schema)));
    }

    private static boolean isPlain(Operand<AttributeValue> operand, ItemSchema schema) {
        if (operand instanceof Operand.Value<AttributeValue> given) {
            String text = given.value().s();
            return text == null
                    ? given.value().n() != null || given.value().bool() != null
                    : !text.isEmpty() && text.length() <= Limits.SORT_KEY_BYTES / 3;
        }
        AttributeSchema member =
                operand instanceof Operand.Stored<AttributeValue> stored ? MemberPaths.at(schema, stored.path()) : null;
        return member != null
                && !member.is(AttributeSchema.Trait.DEFAULTED)
                && !member.is(AttributeSchema.Trait.VERSION);
    }
}
