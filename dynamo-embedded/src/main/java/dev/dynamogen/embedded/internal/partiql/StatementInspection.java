package dev.dynamogen.embedded.internal.partiql;

import dev.dynamogen.embedded.internal.protocol.RequestFields;
import dev.dynamogen.embedded.internal.protocol.ServiceError;
import dev.dynamogen.embedded.internal.store.Database;
import dev.dynamogen.internal.expression.ExpressionException;
import dev.dynamogen.internal.plan.statement.StatementRules;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.schema.TableDefinition;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What can be said of a statement without running it. Each method takes the JSON of an {@code ExecuteStatement}. */
public final class StatementInspection {
    private StatementInspection() {}

    /**
     * Whether it is a {@code SELECT}.
     *
     * @throws ServiceError if the engine would not understand it
     */
    public static boolean isRead(byte[] request) {
        try {
            return SubmittedStatement.of(RequestFields.parse(request)).isRead();
        } catch (ExpressionException e) {
            throw ServiceError.of(e);
        }
    }

    /** The first fault in its text, or null when there is none that has a position. */
    public static @Nullable RefusedException refusal(byte[] request, Database database) {
        try {
            Statement<AttributeValue> statement = SubmittedStatement.parse(RequestFields.parse(request));
            TableDefinition table =
                    database.atomically(() -> database.table(statement.table()).definition());
            List<RefusedException> refusals = StatementRules.check(statement, table, SubmittedStatement.VALUES);
            return refusals.isEmpty() ? null : refusals.get(0);
        } catch (RefusedException e) {
            return e;
        } catch (ServiceError | ExpressionException e) {
            return null;
        }
    }
}
