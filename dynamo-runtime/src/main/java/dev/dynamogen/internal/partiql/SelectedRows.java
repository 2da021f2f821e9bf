package dev.dynamogen.internal.partiql;

import static dev.dynamogen.internal.partiql.BoundPartiql.VALUES;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ConditionEvaluator;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.query.StoredValues;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.syntax.Columns;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.schema.TableDefinition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Tests, shapes and decodes the rows that DynamoDB gives for a {@code SELECT}.
 *
 * @param <R> the type of the rows
 */
public final class SelectedRows<R> {
    final StoredRows stored;

    private final SentRead read;
    private final ItemCodec<R> maker;
    private final @Nullable Predicate<Map<String, AttributeValue>> test;

    /** For one call's read. The handler takes the rows that cannot be decoded; with none they are thrown. */
    public SelectedRows(
            BoundPartiql binding,
            SentRead read,
            ItemCodec<R> maker,
            @Nullable Consumer<? super MappingException> handler) {
        this.read = read;
        this.maker = maker;
        ItemType<?> type = binding.type();
        TableDefinition table = type == null ? null : type.schema().table();
        List<Path> columns = read.sent().columns();
        boolean haveKey = table != null
                && (columns.isEmpty() || table.keys().stream().allMatch(key -> columns.contains(Path.of(key.name()))));
        this.stored = new StoredRows(binding.table(), haveKey ? table : null, handler);
        Condition<AttributeValue> check = read.check();
        if (check == null) {
            this.test = null;
        } else if (type == null) {
            this.test = row -> new ConditionEvaluator<>(VALUES).test(check, row);
        } else {
            this.test = new StoredValues(type)
                    .onRows(check.mapTests(true, (single, positive) -> single.subjectFirst()), read.spelling());
        }
    }

    /** The {@linkplain StoredRows attempts} to read those of the rows that pass the read's check. */
    List<Object> attempts(List<Map<String, AttributeValue>> received) {
        return received.stream()
                .map(row -> stored.attemptIf(test, passed -> maker.decode(shaped(passed)), row))
                .filter(Objects::nonNull)
                .toList();
    }

    /** The row that a batch or a transaction gave, if it matches. */
    public Optional<R> of(Outcome outcome) {
        return stored.<R>readable(attempts(outcome.anyItem().stream().toList())).stream()
                .findFirst();
    }

    /** A raw row has its nested columns at the top, as DynamoDB gives them. Any other has each at its path. */
    private Map<String, AttributeValue> shaped(Map<String, AttributeValue> row) {
        if (ItemCodec.raw().equals(maker)) {
            return test == null ? row : Columns.select(VALUES, read.columns(), row);
        } else if (read.sent().columns().stream().allMatch(Path::isTopLevel)) {
            return row;
        }
        Map<String, AttributeValue> item = new HashMap<>();
        for (Path column : read.sent().columns()) {
            AttributeValue value = row.get(Columns.name(column));
            if (value != null) {
                item.put(column.root(), VALUES.put(item.get(column.root()), column.steps(), value));
            }
        }
        return item;
    }
}
