package dev.dynamogen.spi;

import dev.dynamogen.Dynamo;
import dev.dynamogen.attribute.Attr;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.query.CallValues;
import dev.dynamogen.internal.query.PlanCache;
import dev.dynamogen.internal.query.QuerySpec;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.query.PartialRow;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.schema.StoredType;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A declared statement with a {@code key} clause, as generated code holds it.
 *
 * @param <T> the item type
 * @param <R> the type of its rows
 */
public final class KeyStatement<T, R> {
    private final String name;
    private final ItemType<T> type;
    private final String table;

    /** Its key clause and its filter, on members. */
    private final Condition<Written> condition;
    /** Whether it tests a member with a default, so that the values tell whether its index has every row that matches. */
    final boolean testsDefault;

    final PlanCache plans = new PlanCache();
    final TableOrIndex target;
    final @Nullable Boolean descending;
    private final long limit;
    private final List<Path> select;
    final ItemCodec<R> rows;

    private KeyStatement(Builder<T> built, List<Path> select, ItemCodec<R> rows) {
        this.name = built.name;
        this.type = built.type;
        this.table = built.table;
        this.condition = built.condition;
        this.testsDefault = condition.paths().stream().anyMatch(path -> MemberPaths.isDefaulted(type.schema(), path));
        this.target = TableOrIndex.named(type.schema().table(), built.index);
        this.descending = built.descending;
        this.limit = built.limit;
        this.select = select;
        this.rows = rows;
    }

    /** Starts the statement of this name, on a declared table. */
    public static <T> Builder<T> on(String name, ItemType<T> type, String table) {
        return new Builder<>(name, type, table);
    }

    /** One call of the statement, with a value for each parameter and template of its clauses, in their order. */
    public BoundStatement<T, R> bind(Dynamo db, QueryOptions options, AttributeValue... values) {
        QuerySpec<T> spec = new QuerySpec<>(Internals.of(db).ofStatement(name), type, table).forCall();
        spec.select(select);
        spec.limit = limit;
        return new BoundStatement<>(this, spec, Objects.requireNonNull(options, "options"), Arrays.asList(values));
    }

    /** The condition with a supplied value for each parameter, and each string with braces, such as <code>'o#{id}'</code>. */
    Condition<AttributeValue> where(List<AttributeValue> supplied, CallValues values) {
        Iterator<AttributeValue> next = supplied.iterator();
        return condition.map(value -> {
            if (!(value instanceof Written.Scalar scalar)) {
                return next.next();
            }
            int brace = scalar.type() == StoredType.S ? scalar.text().indexOf('{') : -1;
            return brace < 0
                    ? values.of(scalar.type(), scalar.text())
                    : values.beginning(scalar.text().substring(0, brace), next.next());
        });
    }

    /**
     * The clauses of a statement.
     *
     * @param <T> the item type
     */
    public static final class Builder<T> {
        private final String name;
        private final ItemType<T> type;
        private final String table;
        private Condition<Written> condition = Condition.always();
        private String index = "";
        private @Nullable Boolean descending;
        private long limit = QuerySpec.UNLIMITED;

        private Builder(String name, ItemType<T> type, String table) {
            this.name = name;
            this.type = type;
            this.table = table;
        }

        /** The key clause, as a PartiQL condition on members with named parameters. */
        public Builder<T> key(String clause) {
            condition = condition.and(PartiqlParser.condition(clause));
            return this;
        }

        /** The filter, in the same form, after the key clause. */
        public Builder<T> filter(String clause) {
            return key(clause);
        }

        /** The index that it reads. */
        public Builder<T> index(String indexName) {
            index = indexName;
            return this;
        }

        /** Reads from the lowest sort key up, and counts on that order. */
        public Builder<T> ascending() {
            descending = false;
            return this;
        }

        /** Reads from the highest sort key down. */
        public Builder<T> descending() {
            descending = true;
            return this;
        }

        /** The most rows that it gives. */
        public Builder<T> limit(int rows) {
            limit = QuerySpec.limit(rows);
            return this;
        }

        /** A statement that gives whole items. */
        public KeyStatement<T, T> build() {
            return new KeyStatement<>(this, List.of(), type.codec());
        }

        /** A statement that gives a row made from the selected attributes. */
        @SafeVarargs
        @SuppressWarnings("varargs")
        public final <R> KeyStatement<T, R> build(Function<PartialRow<T>, R> row, Attr<T, ?>... selected) {
            List<Path> paths = Stream.of(selected)
                    .map(attribute -> Internals.of(attribute).path())
                    .toList();
            return new KeyStatement<>(
                    this, paths, StoredRows.mapping(stored -> row.apply(new PartialRow<>(type, paths, stored))));
        }
    }
}
