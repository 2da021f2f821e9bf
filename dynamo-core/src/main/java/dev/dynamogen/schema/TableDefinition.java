package dev.dynamogen.schema;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.spi.schema.TemplateKeys;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A table, under its declared name.
 *
 * @param name the declared name, which the {@code Dynamo} object resolves to a deployed one
 * @param partitionKey the partition key
 * @param sortKey the sort key, if there is one
 * @param indexes the secondary indexes
 * @param timeToLive the attribute that holds an item's expiry, if there is one
 * @param templateKeys the index keys that are built from templates, which migration must not leave rows without
 */
public record TableDefinition(
        String name,
        KeyAttribute partitionKey,
        @Nullable KeyAttribute sortKey,
        List<IndexDefinition> indexes,
        @Nullable String timeToLive,
        TemplateKeys templateKeys) {

    /** Copies the indexes. */
    public TableDefinition {
        indexes = List.copyOf(indexes);
    }

    /** A table whose indexes are keyed by stored fields only. */
    public TableDefinition(
            String name,
            KeyAttribute partitionKey,
            @Nullable KeyAttribute sortKey,
            List<IndexDefinition> indexes,
            @Nullable String timeToLive) {
        this(name, partitionKey, sortKey, indexes, timeToLive, TemplateKeys.NONE);
    }

    /** The same table, with these index keys built from templates. */
    public TableDefinition with(TemplateKeys keys) {
        return new TableDefinition(name, partitionKey, sortKey, indexes, timeToLive, keys);
    }

    /** The same table under another name. */
    public TableDefinition named(String other) {
        return new TableDefinition(other, partitionKey, sortKey, indexes, timeToLive, templateKeys);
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
        return index.holds() == Projection.ALL
                || isKey(attribute)
                || index.isKey(attribute)
                || index.include().contains(attribute);
    }
}
