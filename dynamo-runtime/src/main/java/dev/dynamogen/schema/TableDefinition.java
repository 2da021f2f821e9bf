package dev.dynamogen.schema;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A table, under its declared name.
 *
 * @param name the declared name, which the handle resolves to a deployed one
 * @param partitionKey the partition key
 * @param sortKey the sort key, if there is one
 * @param indexes the secondary indexes
 * @param timeToLive the attribute that holds an item's expiry, if there is one
 */
public record TableDefinition(
        String name,
        KeyAttribute partitionKey,
        @Nullable KeyAttribute sortKey,
        List<IndexDefinition> indexes,
        @Nullable String timeToLive) {

    public TableDefinition {
        indexes = List.copyOf(indexes);
    }

    /** The same table under another name. */
    public TableDefinition named(String other) {
        return new TableDefinition(other, partitionKey, sortKey, indexes, timeToLive);
    }

    /** The partition key, then the sort key if there is one. */
    public List<KeyAttribute> keys() {
        return sortKey == null ? List.of(partitionKey) : List.of(partitionKey, sortKey);
    }

    /** Whether the attribute is part of the primary key. */
    public boolean isKey(String attribute) {
        return partitionKey.name().equals(attribute)
                || (sortKey != null && sortKey.name().equals(attribute));
    }

    /** The index with this name. */
    public Optional<IndexDefinition> index(String indexName) {
        return indexes.stream().filter(index -> index.name().equals(indexName)).findFirst();
    }

    /** Whether rows read from the index have this top-level attribute. */
    public boolean projects(IndexDefinition index, String attribute) {
        return index.holds() == IndexDefinition.Holds.ALL
                || isKey(attribute)
                || index.isKey(attribute)
                || index.include().contains(attribute);
    }
}
