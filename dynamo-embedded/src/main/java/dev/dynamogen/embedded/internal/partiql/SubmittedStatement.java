package dev.dynamogen.embedded.internal.partiql;

import dev.dynamogen.embedded.internal.language.ServiceGrammar;
import dev.dynamogen.embedded.internal.language.ServiceWording;
import dev.dynamogen.embedded.internal.protocol.RequestFields;
import dev.dynamogen.embedded.internal.protocol.ServiceError;
import dev.dynamogen.embedded.internal.protocol.ValueRules;
import dev.dynamogen.embedded.internal.store.Database;
import dev.dynamogen.embedded.internal.store.ItemAddress;
import dev.dynamogen.embedded.internal.store.ItemWrite;
import dev.dynamogen.embedded.internal.store.Projector;
import dev.dynamogen.embedded.internal.store.Row;
import dev.dynamogen.embedded.internal.store.RowChange;
import dev.dynamogen.embedded.internal.store.StoredTable;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.plan.statement.ItemMatch;
import dev.dynamogen.internal.plan.statement.StatementRules;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.syntax.Columns;
import dev.dynamogen.internal.syntax.Refusal;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.value.AttributeValues;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One statement of a request, parsed and with its parameters in place.
 *
 * @param request the request, or the member of it, that carries the statement
 * @param statement the statement
 */
record SubmittedStatement(RequestFields request, Statement<AttributeValue> statement) {
    static final AttributeValues VALUES = AttributeValues.MODEL;

    /** Parses the statement. Parameters beyond its placeholders are checked, and then ignored. */
    static SubmittedStatement of(RequestFields request) {
        try {
            return new SubmittedStatement(request, parse(request));
        } catch (RefusedException e) {
            throw ServiceError.invalid(ServiceWording.ofStatement(e, request.text("Statement")));
        }
    }

    static Statement<AttributeValue> parse(RequestFields request) {
        List<AttributeValue> parameters = checkFields(request);
        return ServiceGrammar.parse(request.text("Statement"), VALUES, index -> {
            if (index >= parameters.size()) {
                throw ServiceError.invalid("Number of parameters in request and statement don't match.");
            }
            return parameters.get(index);
        });
    }

    /** Checks what the API's model asks of the fields, which fails a whole batch, and gives the parameters. */
    static List<AttributeValue> checkFields(RequestFields request) {
        request.text("Statement", 1, Limits.STATEMENT_CHARACTERS);
        return request.has("Parameters") ? request.values("Parameters", 1, Integer.MAX_VALUE) : List.of();
    }

    boolean isRead() {
        return statement.verb() == Statement.Verb.SELECT;
    }

    /** Refuses {@code EXISTS}, where it is not in a transaction. */
    SubmittedStatement notExists() {
        if (statement.verb() == Statement.Verb.EXISTS) {
            throw ServiceError.invalid("EXISTS can only be used in ExecuteTransaction write requests.");
        }
        return this;
    }

    /** The error that the statement gets if the policy does not allow it. */
    Optional<ServiceError> denial(Database database) {
        String action = switch (statement.verb()) {
            case SELECT, EXISTS -> "PartiQLSelect";
            case INSERT -> "PartiQLInsert";
            case UPDATE -> "PartiQLUpdate";
            case DELETE -> "PartiQLDelete";
        };
        return database.policy().denial(action, statement.table(), statement.index());
    }

    /** The statement's table, whose rules it has passed. */
    StoredTable table(Database database) {
        StoredTable table = database.table(statement.table());
        for (RefusedException refused : StatementRules.check(statement, table.definition(), VALUES)) {
            throw refused.refusal == Refusal.KEY_TYPE
                    ? ServiceError.mismatch(ServiceWording.of(refused))
                    : ServiceError.invalid(ServiceWording.of(refused));
        }
        return table;
    }

    /** The one item that a {@code SELECT} in a batch or a transaction must name, and do no more than name. */
    ItemAddress address(Database database, String operation) {
        StoredTable table = table(database);
        ItemMatch<AttributeValue> match = match(table);
        if (statement.index() != null
                || !match.namesOneItem(table.definition())
                || !match.rest().isAlways()) {
            throw ServiceError.invalid(
                    "Select statements within " + operation + " must specify the primary key in the where clause.");
        }
        return table.address(match.key());
    }

    /** What a {@code SELECT} returns of the item at the address, or null. Only a transaction leaves nested columns in their parents. */
    @Nullable
    Map<String, AttributeValue> selectedAt(ItemAddress address, boolean inTransaction) {
        Row row = address.row();
        if (row != null && inTransaction && !statement.columns().isEmpty()) {
            return new Projector<>(VALUES, statement.columns()).project(row.item());
        }
        return row == null ? null : Columns.select(VALUES, statement.columns(), row.item());
    }

    /** The statement as a write. An {@code UPDATE} never creates its item, and a {@code DELETE} of none succeeds. */
    ItemWrite write(Database database) {
        StoredTable table = table(database);
        ItemMatch<AttributeValue> match = match(table);
        Condition<AttributeValue> absent =
                new Condition.Exists<>(Path.of(table.definition().partitionKey().name()), false);
        return switch (statement.verb()) {
            case INSERT ->
                ItemWrite.put(table, ValueRules.checked(statement.assigned()))
                        .when(absent)
                        .failingWith(
                                ServiceError.of("DuplicateItemException", "Duplicate primary key exists in table"));
            case UPDATE ->
                ItemWrite.update(table, match.key(), statement.actions())
                        .when(absent.negate().and(match.rest()))
                        .reportingAs(request);
            case DELETE ->
                ItemWrite.delete(table, match.key())
                        .when(absent.or(match.rest()))
                        .reportingAs(request);
            default -> ItemWrite.check(table, match.key()).when(absent.negate().and(match.rest()));
        };
    }

    /** What the {@code RETURNING} clause asks for, or null when that is nothing. */
    @Nullable
    Map<String, AttributeValue> returned(RowChange change) {
        Statement.Returning returning = statement.options().returning();
        Map<String, AttributeValue> item =
                returning == null ? null : returning.old() ? change.oldItem() : change.newItem();
        if (returning == null || item == null || !returning.modified()) {
            return item;
        }
        List<Path> paths = statement.actions().stream()
                .filter(action -> returning.old() || !(action instanceof UpdateAction.Remove))
                .map(UpdateAction::path)
                .toList();
        Map<String, AttributeValue> modified = new Projector<>(VALUES, paths).project(item);
        return modified.isEmpty() ? null : modified;
    }

    private ItemMatch<AttributeValue> match(StoredTable table) {
        return ItemMatch.of(statement.where(), table.definition()::isKey, VALUES);
    }
}
