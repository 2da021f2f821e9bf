package dev.dynamogen.internal.plan;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The table or one of its indexes.
 *
 * @param table the table
 * @param index the index; null for the table itself
 */
public record TableOrIndex(TableDefinition table, @Nullable IndexDefinition index) {
    /** What the statement names; the table itself when it has no such index. */
    public static TableOrIndex readBy(TableDefinition table, Statement<?> statement) {
        return new TableOrIndex(
                table,
                statement.index() == null
                        ? null
                        : table.index(statement.index()).orElse(null));
    }

    /**
     * The index with this name, or the table for an empty name.
     *
     * @throws IllegalArgumentException when there is no such index
     */
    public static TableOrIndex named(TableDefinition table, String name) {
        return new TableOrIndex(
                table,
                name.isEmpty()
                        ? null
                        : table.index(name).orElseThrow(() -> new IllegalArgumentException(unknown(table, name))));
    }

    /** The table, then its indexes as they are declared. */
    public static List<TableOrIndex> all(TableDefinition table) {
        List<TableOrIndex> targets = new ArrayList<>(table.indexes().size() + 1);
        targets.add(new TableOrIndex(table, null));
        for (IndexDefinition index : table.indexes()) {
            targets.add(new TableOrIndex(table, index));
        }
        return targets;
    }

    public static String unknown(TableDefinition table, String name) {
        List<String> names = table.indexes().stream().map(IndexDefinition::name).toList();
        return "table " + table.name() + " has no index '" + name + "'; "
                + (names.isEmpty() ? "declare it with @Index" : "its indexes are " + String.join(", ", names));
    }

    /** Whether it is a global index. */
    public boolean isGlobal() {
        return index != null && !index.local();
    }

    /** The attributes of its partition key. */
    public List<KeyAttribute> partitionKey() {
        return index == null ? List.of(table.partitionKey()) : index.partitionKey();
    }

    /** The attributes of its sort key. */
    public List<KeyAttribute> sortKey() {
        KeyAttribute own = table.sortKey();
        return index != null ? index.sortKey() : own == null ? List.of() : List.of(own);
    }

    /** Those of both keys. */
    public List<KeyAttribute> keys() {
        return index == null ? table.keys() : index.keys();
    }

    /** The partition key, for PartiQL, which knows none of several attributes. */
    public KeyAttribute hashKey() {
        return partitionKey().get(0);
    }

    /** The same for the sort key, if there is one. */
    public @Nullable KeyAttribute rangeKey() {
        return sortKey().isEmpty() ? null : sortKey().get(0);
    }

    /** Whether the attribute is part of its key. */
    public boolean isKey(String attribute) {
        return index == null ? table.isKey(attribute) : index.isKey(attribute);
    }

    /** The paths in the condition that begin at one of its keys. */
    public List<Path> keysIn(Condition<?> condition) {
        return condition.paths().stream().filter(path -> isKey(path.root())).toList();
    }

    /** Whether its rows have the attribute when the item does. */
    public boolean holds(String attribute) {
        return index == null || table.projects(index, attribute);
    }

    /** Whether its rows are whole items. */
    public boolean holdsAll() {
        return index == null || index.holds() == Projection.ALL;
    }

    /** Whether a known value has the type and size of the partition key, or else of the sort key. */
    public <V> boolean canHold(boolean partition, V value, ValueModel<V> values) {
        return values.type(value) == keys().get(partition ? 0 : 1).type()
                && values.fitsKey(value, partition ? Limits.PARTITION_KEY_BYTES : Limits.SORT_KEY_BYTES);
    }

    /** Whether it wins a tie: the table, then a local index, then by name. */
    boolean precedes(TableOrIndex other) {
        if (index == null || other.index == null) {
            return index == null;
        }
        return index.local() != other.index.local()
                ? index.local()
                : index.name().compareTo(other.index.name()) < 0;
    }

    /** {@code the table}, or {@code index Name}. */
    @Override
    public String toString() {
        return index == null ? "the table" : "index " + index.name();
    }
}
