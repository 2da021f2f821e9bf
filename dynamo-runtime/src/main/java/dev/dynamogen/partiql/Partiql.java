package dev.dynamogen.partiql;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.partiql.BoundPartiql;
import dev.dynamogen.internal.partiql.Outcome;
import dev.dynamogen.internal.partiql.StatementParameters;
import dev.dynamogen.internal.query.PlanCache;
import dev.dynamogen.internal.request.Memo;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.Statement.Verb;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.internal.write.ReadableResults;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.query.QueryOptions;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Makes statements at run time, and joins statements into batches and transactions.
 *
 * <p>A statement names its table by the declared name, and has a {@code ?} for each parameter. A parameter is an {@code
 * AttributeValue}, or a string, number, boolean, byte array or null, or a list, set or map of those. The text is parsed
 * at once, and a mistake in it throws {@link InvalidStatementException}. A text that comes again is not parsed or planned
 * again, so pass values as parameters.
 *
 * <p>Encode any other value with its attribute's constant, as in {@code BookTable.PUBLISHED.encode(instant)}. With an
 * item type, an attribute that the type lacks is refused, and so is a value that its field could not read.
 */
public final class Partiql {
    private final Session session;
    private final Memo<Source, Accepted> accepted = new Memo<>();

    private record Source(@Nullable ItemType<?> type, String text) {}

    /** A text that has passed the checks that need no values. It is planned as a declared statement is. */
    private record Accepted(PartiqlParser.Parsed parsed, PlanCache plans) {}

    /** Applications get one from {@code db.partiql()}. */
    public Partiql(Session session) {
        this.session = session;
    }

    /** A {@code SELECT} whose rows are raw attributes, as DynamoDB gives them. */
    public PartiqlRead<Map<String, AttributeValue>> select(String text, @Nullable Object... parameters) {
        return new PartiqlRead<>(bind(null, true, text, parameters), ItemCodec.raw(), QueryOptions.defaults());
    }

    /** A {@code SELECT *} of items of one type, which is also checked against the type's attributes, keys and indexes. */
    public <T> PartiqlRead<T> select(ItemType<T> type, String text, @Nullable Object... parameters) {
        return new PartiqlRead<>(bind(type, true, text, parameters), type.codec(), QueryOptions.defaults());
    }

    /**
     * A write or an {@code EXISTS} on raw attributes. It knows nothing of versions or derived keys. Its result is what
     * its {@code RETURNING} clause gives, if anything.
     */
    public PartiqlWrite<Optional<Map<String, AttributeValue>>> write(String text, @Nullable Object... parameters) {
        return new PartiqlWrite<>(bind(null, false, text, parameters), Outcome::anyItem);
    }

    /**
     * A write or an {@code EXISTS} on items of one type, which keeps their versions, timestamps and derived keys right.
     * Its result is the item that {@code RETURNING ALL} gives, if any.
     */
    public <T> PartiqlWrite<Optional<T>> write(ItemType<T> type, String text, @Nullable Object... parameters) {
        return new PartiqlWrite<>(
                bind(type, false, text, parameters),
                outcome -> outcome.anyItem().map(type.codec()::decode));
    }

    /** Any number of statements that each name one item, to be run without a transaction. */
    public PartiqlBatch batch(Collection<? extends PartiqlStatement<?>> statements) {
        return new PartiqlBatch(session, PartiqlStatement.distinct(statements), null);
    }

    /** As {@link #batch(Collection)}. */
    public PartiqlBatch batch(PartiqlStatement<?>... statements) {
        return batch(List.of(statements));
    }

    /** Up to 100 reads, or up to 100 writes and conditions, that each name another item. */
    public PartiqlTransaction transaction(Collection<? extends PartiqlStatement<?>> statements) {
        return new PartiqlTransaction(session, PartiqlStatement.distinct(statements), null, null);
    }

    /** As {@link #transaction(Collection)}. */
    public PartiqlTransaction transaction(PartiqlStatement<?>... statements) {
        return transaction(List.of(statements));
    }

    private BoundPartiql bind(@Nullable ItemType<?> type, boolean read, String text, @Nullable Object[] parameters) {
        try {
            Source source = new Source(type, text);
            Accepted known = accepted.get(source);
            PartiqlParser.Parsed parsed = known == null ? PartiqlParser.lenient(text, 0, text.length()) : known.parsed;
            Statement<Written> statement = parsed.statement();
            RunTimeCheck check = new RunTimeCheck(text, statement);
            check.parameters(parsed.parameters(), parameters.length);
            List<AttributeValue> values = Arrays.stream(parameters)
                    .map(value -> StatementParameters.of(value, 1))
                    .toList();
            BoundPartiql binding =
                    BoundPartiql.of(session, type, statement, values, known == null ? null : known.plans, false);
            if (read != (statement.verb() == Verb.SELECT)) {
                String method = read ? "write(...)" : "select(...)";
                throw check.refuse(statement, "this is " + statement.verb() + "; make it with " + method);
            } else if (type != null) {
                check.attributes(type.schema(), binding.written());
                if (known == null) {
                    check.rules(type);
                }
                ReadableResults.check(type, binding.written().actions());
            }
            if (known == null) {
                accepted.put(source, new Accepted(parsed, new PlanCache()));
            }
            return binding;
        } catch (RefusedException e) {
            throw new InvalidStatementException(text, e.range.start(), e.explanation());
        }
    }
}
