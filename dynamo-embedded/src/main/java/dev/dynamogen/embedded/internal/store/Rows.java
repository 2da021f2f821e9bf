package dev.dynamogen.embedded.internal.store;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.embedded.internal.protocol.ServiceError;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The rows of a table, or of one of its indexes, in key order. */
public final class Rows {
    private final NavigableMap<Position, Row> rows = new TreeMap<>();
    private final TableDefinition table;
    private final @Nullable IndexDefinition index;
    private final List<KeyAttribute> partitionKey;
    private final List<KeyAttribute> sortKey;
    private final List<KeyAttribute> startKey;
    private long bytes;

    Rows(TableDefinition table, @Nullable IndexDefinition index) {
        this.table = table;
        this.index = index;
        List<KeyAttribute> keys = table.keys();
        this.partitionKey = index == null ? keys.subList(0, 1) : index.partitionKey();
        this.sortKey = index == null ? keys.subList(1, keys.size()) : index.sortKey();
        this.startKey = index == null
                ? keys
                : List.copyOf(new LinkedHashSet<>(
                        Stream.concat(index.keys().stream(), keys.stream()).toList()));
    }

    /** The index, or null for the table itself. */
    public @Nullable IndexDefinition index() {
        return index;
    }

    /** Whether this is a global index. */
    public boolean isGlobal() {
        return index != null && !index.local();
    }

    /** The attributes of the partition key. */
    public List<KeyAttribute> partitionKey() {
        return partitionKey;
    }

    /** The attributes of the sort key. */
    public List<KeyAttribute> sortKey() {
        return sortKey;
    }

    /** Whether rows here have this top-level attribute when the item does. */
    public boolean projects(String attribute) {
        return index == null || table.projects(index, attribute);
    }

    /** Whether rows here are whole items. */
    public boolean projectsAll() {
        return index == null || index.holds() == Projection.ALL;
    }

    /** How many rows there are. */
    public int count() {
        return rows.size();
    }

    /** The size of all rows. */
    public long bytes() {
        return bytes;
    }

    /** The rows in the range, in either direction, that come after a place in that range if one is given. */
    public Iterable<Row> read(KeyRange range, boolean forward, @Nullable Position after) {
        if (range.from().compareTo(range.to()) >= 0) {
            return List.of();
        }
        NavigableMap<Position, Row> part = rows.subMap(range.from(), true, range.to(), false);
        part = forward ? part : part.descendingMap();
        return (after == null ? part : part.tailMap(after, false)).values();
    }

    /** The key from which a read resumes after this row: the table's key attributes and the index's. */
    public Map<String, AttributeValue> keyOf(Row row) {
        Map<String, AttributeValue> key = new LinkedHashMap<>();
        for (KeyAttribute attribute : startKey) {
            key.put(attribute.name(), valueOf(row.item(), attribute));
        }
        return key;
    }

    /** The place of a key from {@link #keyOf}, which is checked since it comes back from the caller. */
    public Position resume(Map<String, AttributeValue> key) {
        if (key.size() != startKey.size() || !KeyRules.hasAll(key, startKey)) {
            throw ServiceError.invalid("The provided starting key is invalid: " + KeyRules.WRONG_KEY);
        }
        KeyRules.checkSizes(key, partitionKey, sortKey);
        return position(key);
    }

    /** Whether the item belongs here. One that was stored before an index was added may have a key that does not fit. */
    boolean admits(Map<String, AttributeValue> item) {
        return index == null || (KeyRules.hasAll(item, startKey) && KeyRules.fit(item, partitionKey, sortKey));
    }

    /** Where an item that has all the key attributes belongs. The table's key orders equal index keys. */
    Position position(Map<String, AttributeValue> item) {
        List<AttributeValue> partition = new ArrayList<>(partitionKey.size());
        for (KeyAttribute key : partitionKey) {
            partition.add(valueOf(item, key));
        }
        Position position = Position.ofPartition(partition);
        for (KeyAttribute key : startKey.subList(partitionKey.size(), startKey.size())) {
            position = position.then(valueOf(item, key));
        }
        return position;
    }

    /** What this index holds of a table's row, or null when it holds nothing. */
    @Nullable
    Row project(@Nullable Row row) {
        if (row == null || !admits(row.item())) {
            return null;
        }
        if (projectsAll()) {
            return row;
        }
        Map<String, AttributeValue> part = new LinkedHashMap<>(row.item());
        part.keySet().removeIf(name -> !projects(name));
        return new Row(part, ItemSize.of(part), row.written());
    }

    Set<Position> positions() {
        return rows.keySet();
    }

    @Nullable
    Row get(Position position) {
        return rows.get(position);
    }

    /** Replaces one of this index's rows by another; either may be missing. */
    void replace(@Nullable Row before, @Nullable Row after) {
        if (before != null) {
            set(position(before.item()), null);
        }
        if (after != null) {
            set(position(after.item()), after);
        }
    }

    void set(Position position, @Nullable Row row) {
        Row old = row == null ? rows.remove(position) : rows.put(position, row);
        bytes += (row == null ? 0 : row.bytes()) - (old == null ? 0 : old.bytes());
    }

    private static AttributeValue valueOf(Map<String, AttributeValue> item, KeyAttribute key) {
        return Objects.requireNonNull(item.get(key.name()));
    }
}
