package dev.dynamogen.internal.plan.statement;

import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.syntax.Refusal;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * What DynamoDB refuses in a statement, given its table. Values that are not known yet pass.
 *
 * @param <V> the type of the values
 */
public abstract sealed class StatementRules<V> permits SelectRules, WriteRules {
    final Statement<V> statement;
    final TableOrIndex source;
    final ValueModel<V> values;

    private final List<RefusedException> refusals = new ArrayList<>();

    StatementRules(Statement<V> statement, TableDefinition table, ValueModel<V> values) {
        this.statement = statement;
        this.source = TableOrIndex.readBy(table, statement);
        this.values = values;
    }

    /** Every reason to refuse the statement; the first is the one that DynamoDB gives. */
    public static <V> List<RefusedException> check(
            Statement<V> statement, TableDefinition table, ValueModel<V> values) {
        StatementRules<V> rules = statement.verb() == Statement.Verb.SELECT
                ? new SelectRules<>(statement, table, values)
                : new WriteRules<>(statement, table, values);
        if (rules.isSourceReadable() && rules.areKeysWhole()) {
            rules.checkClauses();
        }
        return rules.refusals;
    }

    /** Checks what is particular to the statement's verb. */
    abstract void checkClauses();

    private boolean isSourceReadable() {
        String name = statement.index();
        IndexDefinition index = source.index();
        if (name != null && index == null) {
            List<String> names =
                    source.table().indexes().stream().map(IndexDefinition::name).toList();
            String advice = names.isEmpty() ? "declare it with @Index" : "it has " + String.join(", ", names);
            refuse(Refusal.UNKNOWN_INDEX, name, name, advice);
        } else if (name != null
                && index != null
                && (index.partitionKey().size() > 1 || index.sortKey().size() > 1)) {
            refuse(Refusal.MULTI_ATTRIBUTE_KEY, name, name);
        }
        return refusals.isEmpty();
    }

    private boolean areKeysWhole() {
        Consumer<Path> check = path -> {
            if (!path.isTopLevel()
                    && (source.isKey(path.root()) || source.table().isKey(path.root()))) {
                refuse(Refusal.PART_OF_KEY, path, path.root());
            }
        };
        statement.where().forEachPath(check);
        statement.columns().forEach(check);
        return refusals.isEmpty();
    }

    /** Whether a value, as far as it is known, can be this attribute of a key. */
    boolean checkKeyValue(KeyAttribute key, boolean partition, V value) {
        if (!values.isKnown(value)) {
            return true;
        } else if (values.type(value) != key.type()) {
            refuse(Refusal.KEY_TYPE, value, key.name(), key.type(), values.type(value));
            return false;
        }
        int limit = partition ? Limits.PARTITION_KEY_BYTES : Limits.SORT_KEY_BYTES;
        if (!values.fitsKey(value, limit)) {
            refuse(Refusal.KEY_SIZE, value, key.name(), limit, values.keyBytes(value));
        }
        return true;
    }

    void refuse(Refusal refusal, Object part, Object... details) {
        refusals.add(refusal.at(statement.positions().of(part), details));
    }
}
