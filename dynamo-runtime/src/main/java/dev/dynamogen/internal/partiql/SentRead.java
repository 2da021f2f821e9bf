package dev.dynamogen.internal.partiql;

import static dev.dynamogen.internal.partiql.BoundPartiql.VALUES;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.query.SortKeySpelling;
import dev.dynamogen.internal.syntax.Statement;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What is sent for a {@code SELECT}. Where DynamoDB is asked for more rows than match, the client tests them.
 *
 * @param sent the statement for DynamoDB
 * @param columns what the caller selects
 * @param check what the client tests, on the whole attributes that are then selected; null for nothing
 * @param spelling what the rows rely on of the sort key's spelling, if anything
 */
public record SentRead(
        Statement<AttributeValue> sent,
        List<Path> columns,
        @Nullable Condition<AttributeValue> check,
        @Nullable SortKeySpelling spelling) {

    /** The statement as it is. */
    static SentRead of(Statement<AttributeValue> wanted) {
        return new SentRead(wanted, wanted.columns(), null, null);
    }

    /** For a batch or a transaction, which give a nested column in different forms, so its whole attribute is read. */
    public static SentRead ofRoots(Statement<AttributeValue> wanted) {
        return new SentRead(wanted.withColumns(roots(wanted.columns())), wanted.columns(), Condition.always(), null);
    }

    /** For {@code ExecuteStatement}, page by page, with nothing that an item type would add. */
    static SentRead paged(Statement<AttributeValue> wanted, @Nullable TableOrIndex source) {
        Condition<AttributeValue> where = ReadableConditions.of(wanted.where(), source, VALUES);
        return where.equals(wanted.where())
                ? of(wanted)
                : new SentRead(
                        wanted.withWhere(where).withColumns(roots(needed(wanted))),
                        wanted.columns(),
                        wanted.where(),
                        null);
    }

    /** What the client needs of each row to test it and to give its columns; nothing for the whole row. */
    static List<Path> needed(Statement<AttributeValue> wanted) {
        return wanted.columns().isEmpty()
                ? List.of()
                : Stream.concat(wanted.columns().stream(), wanted.where().paths().stream())
                        .toList();
    }

    private static List<Path> roots(List<Path> paths) {
        return paths.stream().map(path -> Path.of(path.root())).distinct().toList();
    }

    /** The same read with each value replaced. */
    SentRead map(UnaryOperator<AttributeValue> values) {
        return new SentRead(
                sent.map(values),
                columns,
                check == null ? null : check.map(values),
                spelling == null ? null : spelling.map(values));
    }
}
