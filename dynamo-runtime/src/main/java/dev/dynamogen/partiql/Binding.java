package dev.dynamogen.partiql;

import dev.dynamogen.codec.AttributeValues;
import dev.dynamogen.expression.Condition;
import dev.dynamogen.item.Expiry;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.item.StoredFacts;
import dev.dynamogen.plan.statement.ItemMatch;
import dev.dynamogen.plan.statement.Source;
import dev.dynamogen.plan.statement.TypedStatement;
import dev.dynamogen.request.Session;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.syntax.Statement;
import dev.dynamogen.syntax.StatementText;
import dev.dynamogen.syntax.Written;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A statement with its parameters in place.
 *
 * @param session where it runs
 * @param type the item type that it is about; null for a statement on raw attributes
 * @param written the statement as its author wrote it
 * @param isPlain whether it is a read that is known to need no change
 */
record Binding(Session session, @Nullable ItemType<?> type, Statement<AttributeValue> written, boolean isPlain) {
    static final AttributeValues VALUES = AttributeValues.MODEL;

    static Binding of(
            Session session,
            @Nullable ItemType<?> type,
            Statement<Written> parsed,
            List<AttributeValue> parameters,
            boolean isPlain) {
        return new Binding(
                session, type, parsed.map(value -> bind(value, parameters)), isPlain && PlainRead.isPlain(parameters));
    }

    Binding with(Statement<AttributeValue> changed) {
        return new Binding(session, type, changed, isPlain);
    }

    /** DynamoDB takes no parameter inside a literal, so the whole literal becomes one value. */
    private static AttributeValue bind(Written value, List<AttributeValue> parameters) {
        if (value instanceof Written.Parameter parameter) {
            return parameters.get(parameter.index());
        } else if (value instanceof Written.ListOf list) {
            return VALUES.ofList(list.elements().stream()
                    .map(element -> bind(element, parameters))
                    .toList());
        } else if (value instanceof Written.SetOf set) {
            return Arguments.set(set.members().stream()
                    .map(member -> bind(member, parameters))
                    .toList());
        } else if (value instanceof Written.MapOf map) {
            Map<String, AttributeValue> entries = new LinkedHashMap<>();
            map.entries().forEach((name, entry) -> entries.put(name, bind(entry, parameters)));
            return VALUES.ofMap(entries);
        }
        Written.Scalar scalar = (Written.Scalar) value;
        return switch (scalar.type()) {
            case S -> AttributeValue.createS(scalar.text());
            case N -> AttributeValue.createN(scalar.text());
            case BOOL -> VALUES.ofBoolean(Boolean.parseBoolean(scalar.text()));
            default -> VALUES.ofNull();
        };
    }

    /** The statement about what is stored, at the given time. */
    Statement<AttributeValue> stored(Instant now, boolean hideExpired) {
        if (type == null || isPlain) {
            return written;
        }
        Source source = Source.of(type.schema().table(), written);
        Absence absence = new Absence(type, source, written.verb() == Statement.Verb.SELECT);
        Statement<AttributeValue> stored =
                new TypedStatement<>(StoredFacts.of(type, now), absence.keptBy(written)).stored();
        Condition<AttributeValue> where = absence.seenBy(stored.where());
        String expiry = hideExpired ? type.schema().table().timeToLive() : null;
        return stored.withWhere(
                expiry == null ? where : where.and(Expiry.due(expiry, now).negate()));
    }

    /** What it reads or writes, when that is known. */
    @Nullable
    Source source() {
        return type == null ? null : Source.of(type.schema().table(), written);
    }

    StatementText<AttributeValue> text(Statement<AttributeValue> statement) {
        return new StatementText<>(statement, session.tableName(written.table()));
    }

    /** What tells the statement's one item from all others, when the table's key is known. */
    @Nullable
    Object address(Statement<AttributeValue> stored) {
        if (type == null) {
            return null;
        }
        TableDefinition table = type.schema().table();
        Map<String, AttributeValue> key = stored.verb() == Statement.Verb.INSERT
                ? stored.assigned()
                : ItemMatch.of(stored.where(), table::isKey, VALUES).key();
        return List.of(session.tableName(written.table()), Key.from(table, key));
    }

    /** For messages, which must not show values. */
    @Override
    public String toString() {
        return new StatementText<>(written, written.table()).text();
    }
}
