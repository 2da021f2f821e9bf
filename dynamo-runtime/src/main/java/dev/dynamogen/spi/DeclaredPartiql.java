package dev.dynamogen.spi;

import dev.dynamogen.Dynamo;
import dev.dynamogen.attribute.Attr;
import dev.dynamogen.attribute.OrderedAttr;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.partiql.BoundPartiql;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.query.PlanCache;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.partiql.PartiqlRead;
import dev.dynamogen.partiql.PartiqlWrite;
import dev.dynamogen.query.PartialRow;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.spi.codec.Mismatches;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A declared statement that has passed the build's checks. Generated code holds one in a constant, and calls the method
 * that fits its result, with a value for each use of a parameter.
 *
 * @param <T> the item type
 */
public final class DeclaredPartiql<T> {
    private final String name;
    private final ItemType<T> type;
    private final Statement<Written> statement;
    /** What a row that is no whole item holds. */
    private final List<Path> parts;

    private final PlanCache plans = new PlanCache();

    private DeclaredPartiql(String name, ItemType<T> type, Statement<Written> statement) {
        this.name = name;
        this.type = type;
        List<Path> modified =
                statement.actions().stream().map(UpdateAction::path).toList();
        Statement.Returning returning = statement.options().returning();
        // DynamoDB packs modified list elements together, and leaves out the keys that members may stand in.
        this.statement = returning != null
                        && modified.stream()
                                .anyMatch(path -> !path.isTopLevel() || MemberPaths.isInKey(type.schema(), path.root()))
                ? statement.withOptions(Statement.Options.of(new Statement.Returning(false, returning.old())))
                : statement;
        this.parts = !modified.isEmpty()
                ? modified
                : !statement.columns().isEmpty()
                        ? statement.columns()
                        : type.attributes().stream()
                                .map(attribute -> Internals.of(attribute).path())
                                .toList();
    }

    /** The statement with this name and text, which names the declared table. */
    public static <T> DeclaredPartiql<T> of(String name, ItemType<T> type, String text) {
        return new DeclaredPartiql<>(
                name, type, PartiqlParser.lenient(text, 0, text.length()).statement());
    }

    /**
     * The stored form of a time in the primary key of a write.
     *
     * @throws MappingException when the key cannot hold it exactly, since the write would then hit another item
     */
    public static <V> AttributeValue exactly(Attr<?, V> attribute, V value) {
        AttributeValue stored = attribute.encode(value);
        if (attribute instanceof OrderedAttr<?, V> ordered
                && !StatementValues.bound(ordered, value).equals(stored)) {
            throw Mismatches.within(
                    new MappingException("a time that the key holds exactly", String.valueOf(value)),
                    Internals.of(attribute).path().toString());
        }
        return stored;
    }

    /** A {@code SELECT} of whole items. */
    public PartiqlRead<T> items(Dynamo db, AttributeValue... values) {
        return new PartiqlRead<>(bind(db, values), type.codec(), QueryOptions.defaults());
    }

    /** A {@code SELECT} of parts of items. */
    public <R> PartiqlRead<R> rows(Dynamo db, Function<PartialRow<T>, R> row, AttributeValue... values) {
        return new PartiqlRead<>(
                bind(db, values),
                StoredRows.mapping(stored -> row.apply(new PartialRow<>(type, parts, stored))),
                QueryOptions.defaults());
    }

    /** A write that returns nothing, or an {@code EXISTS}. */
    public PartiqlWrite<@Nullable Void> write(Dynamo db, AttributeValue... values) {
        return new PartiqlWrite<>(bind(db, values), outcome -> null);
    }

    /** An {@code INSERT} with {@code IF NOT EXISTS}, which tells whether it stored the item. */
    public PartiqlWrite<Boolean> insertIfAbsent(Dynamo db, AttributeValue... values) {
        return new PartiqlWrite<>(bind(db, values), outcome -> !outcome.wasDuplicate());
    }

    /** An {@code UPDATE} that returns the whole item. */
    public PartiqlWrite<T> updateReturning(Dynamo db, AttributeValue... values) {
        return new PartiqlWrite<>(bind(db, values), outcome -> type.codec().decode(outcome.item()));
    }

    /** An {@code UPDATE} that returns what it modified. */
    public <R> PartiqlWrite<R> updateReturning(Dynamo db, Function<PartialRow<T>, R> row, AttributeValue... values) {
        return new PartiqlWrite<>(
                bind(db, values), outcome -> row.apply(new PartialRow<>(type, parts, outcome.item())));
    }

    /** A {@code DELETE} that returns the item, if there was one. */
    public PartiqlWrite<Optional<T>> deleteReturning(Dynamo db, AttributeValue... values) {
        return new PartiqlWrite<>(bind(db, values), outcome -> outcome.anyItem().map(type.codec()::decode));
    }

    private BoundPartiql bind(Dynamo db, AttributeValue[] values) {
        return BoundPartiql.of(Internals.of(db).ofStatement(name), type, statement, Arrays.asList(values), plans, true);
    }
}
