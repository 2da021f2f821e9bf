package dev.dynamogen.internal.partiql;

import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.plan.statement.ItemMatch;
import dev.dynamogen.internal.query.CallValues;
import dev.dynamogen.internal.query.KeyMembers;
import dev.dynamogen.internal.query.PlanCache;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.schema.TableDefinition;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A statement with its parameters in place.
 *
 * @param session where it runs
 * @param type the item type that it is about; null for a statement on raw attributes
 * @param parsed the statement with its parameters open
 * @param written the statement as its author wrote it
 * @param plans those that its calls share; null for the first call of a statement that is made at run time
 * @param declared whether it is from a {@code .dynamo} file
 */
public record BoundPartiql(
        Session session,
        @Nullable ItemType<?> type,
        Statement<Written> parsed,
        List<AttributeValue> parameters,
        Statement<AttributeValue> written,
        @Nullable PlanCache plans,
        boolean declared) {
    static final AttributeValues VALUES = AttributeValues.MODEL;

    public static BoundPartiql of(
            Session session,
            @Nullable ItemType<?> type,
            Statement<Written> parsed,
            List<AttributeValue> parameters,
            @Nullable PlanCache plans,
            boolean declared) {
        Statement<AttributeValue> written = parsed.map(value -> bind(value, parameters));
        return new BoundPartiql(session.forCall(parsed.table()), type, parsed, parameters, written, plans, declared);
    }

    /** The same call, which may scan. */
    public BoundPartiql allowingScans() {
        return new BoundPartiql(session.allowingScans(), type, parsed, parameters, written, plans, declared);
    }

    /** The same call, selecting other columns. */
    public BoundPartiql withColumns(List<Path> columns) {
        return new BoundPartiql(
                session, type, parsed.withColumns(columns), parameters, written.withColumns(columns), plans, declared);
    }

    /**
     * What the planner makes of a statement that has a type. It is planned once for all calls that are alike.
     *
     * @param options all that the result depends on besides the statement and the time
     */
    <P> PlanCache.Planned<P> planned(
            Object options, Instant now, BiFunction<Statement<AttributeValue>, CallValues, P> planner) {
        ItemType<?> known = Objects.requireNonNull(type);
        if (plans == null) {
            return new PlanCache.Planned<>(planner.apply(written, CallValues.of(known, now)), UnaryOperator.identity());
        }
        return plans.get(
                List.of(options, parsed.columns()),
                known,
                parameters,
                now,
                (given, values) -> planner.apply(
                        parsed.map(value -> value instanceof Written.Scalar || value instanceof Written.Parameter
                                ? bind(value, given)
                                : values.derive(given, each -> bind(value, each))),
                        values));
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
            return StatementParameters.set(set.members().stream()
                    .map(member -> bind(member, parameters))
                    .toList());
        } else if (value instanceof Written.MapOf map) {
            Map<String, AttributeValue> entries = new LinkedHashMap<>();
            map.entries().forEach((name, entry) -> entries.put(name, bind(entry, parameters)));
            return VALUES.ofMap(entries);
        }
        Written.Scalar scalar = (Written.Scalar) value;
        return KeyMembers.scalar(scalar.type(), scalar.text());
    }

    /** The write about what is stored, at the given time. */
    public Statement<AttributeValue> stored(Instant now) {
        if (type == null) {
            return written;
        }
        PlanCache.Planned<Statement<AttributeValue>> kept =
                planned("write", now, (statement, values) -> OmittedValues.stored(type, statement, values));
        return kept.plan().map(kept.values());
    }

    /** What it reads or writes, when that is known. */
    public @Nullable TableOrIndex source() {
        return type == null ? null : TableOrIndex.readBy(type.schema().table(), written);
    }

    public StatementText<AttributeValue> text(Statement<AttributeValue> statement) {
        return new StatementText<>(statement, table());
    }

    /** The deployed name of its table. */
    public String table() {

        String deployed = session.tableName(parsed.table());
        if (deployed.startsWith("arn:")) {
            throw new IllegalArgumentException(
                    "PartiQL takes a table's name and not its ARN, but " + written.table() + " is deployed as "
                            + deployed + "; use the table's own methods or a key clause, or deploy it under its name");
        }
        return deployed;
    }

    /** The key of the one item of a statement that has a type. */
    <T> Key<T> key(Statement<AttributeValue> stored) {
        TableDefinition table = Objects.requireNonNull(type).schema().table();
        return Key.from(
                table,
                stored.verb() == Statement.Verb.INSERT
                        ? stored.assigned()
                        : ItemMatch.of(stored.where(), table::isKey, VALUES).key());
    }

    /** For messages, which must not show values. */
    @Override
    public String toString() {
        return new StatementText<>(written, written.table()).text();
    }
}
