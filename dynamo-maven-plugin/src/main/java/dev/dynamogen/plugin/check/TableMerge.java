package dev.dynamogen.plugin.check;

import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes one definition of a table from those of two types that share it. */
final class TableMerge {
    private TableMerge() {}

    /** What the two disagree about, if anything. */
    static Optional<String> difference(TableDefinition one, TableDefinition other) {
        if (!one.keys().equals(other.keys())) {
            return Optional.of("primary key");
        } else if (one.timeToLive() != null
                && other.timeToLive() != null
                && !one.timeToLive().equals(other.timeToLive())) {
            return Optional.of("time to live attribute");
        }
        Map<String, StoredType> keyTypes = new HashMap<>();
        one.indexes().forEach(index -> index.keys().forEach(key -> keyTypes.put(key.name(), key.type())));
        for (IndexDefinition index : other.indexes()) {
            if (!one.index(index.name()).orElse(index).equals(index)) {
                return Optional.of("index " + index.name());
            }
            for (KeyAttribute key : index.keys()) {
                if (keyTypes.getOrDefault(key.name(), key.type()) != key.type()) {
                    return Optional.of("type for the index key " + key.name());
                }
            }
        }
        return Optional.empty();
    }

    static TableDefinition union(TableDefinition one, TableDefinition other) {
        List<IndexDefinition> indexes = Stream.concat(one.indexes().stream(), other.indexes().stream())
                .distinct()
                .toList();
        String timeToLive = one.timeToLive() != null ? one.timeToLive() : other.timeToLive();
        return new TableDefinition(one.name(), one.partitionKey(), one.sortKey(), indexes, timeToLive);
    }
}
