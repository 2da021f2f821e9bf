package dev.dynamogen.internal.admin;

import dev.dynamogen.admin.AuditReport;
import dev.dynamogen.admin.Finding;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.write.RawRows;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.internal.write.ValueMerge;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One pass over a table that loads each row, encodes it again, and compares.
 *
 * @param <T> the item type
 */
public final class Audit<T> {
    /** How many findings a report keeps. */
    static final int FINDINGS_KEPT = 1_000;

    private final ItemType<T> type;
    private final Consumer<? super Finding> listener;
    private final Map<Finding.Kind, Long> counts = new EnumMap<>(Finding.Kind.class);
    private final List<Finding> findings = new ArrayList<>();
    private long rows;

    private Audit(ItemType<T> type, Consumer<? super Finding> listener) {
        this.type = type;
        this.listener = listener;
    }

    /** The audit of the table. The listener gets every finding as it is made. */
    public static <T> Operation<AuditReport> of(TypedTable<T> target, Consumer<? super Finding> listener) {
        Audit<T> audit = new Audit<>(target.type(), Objects.requireNonNull(listener, "listener"));
        String table = target.table();
        var rows = RawRows.scan(table, target.has(TypedTable.Option.CONSISTENT_READ));
        return Chunk.forEach(Chunk.reporting(rows, target.progress()), audit::examine)
                .map(scanned -> new AuditReport(table, audit.rows, audit.counts, audit.findings));
    }

    private void examine(Map<String, AttributeValue> row) {
        if (RawRows.isOfAnotherType(type.schema(), row)) {
            return;
        }
        rows++;
        T item;
        try {
            item = StoredRows.read(type.codec()::decode, row);
        } catch (MappingException unreadable) {
            report(Finding.Kind.UNREADABLE, row, unreadable.getMessage());
            return;
        }
        Map<String, AttributeValue> again;
        try {
            again = type.codec().encode(item);
        } catch (MappingException refused) {
            checkKeys(row);
            report(Finding.Kind.STORED_DIFFERENTLY, row, "storing it would be refused. " + refused.getMessage());
            return;
        }
        Set<String> changed = ValueMerge.differing(row, again);
        if (!changed.isEmpty()) {
            // Keys that a backfill would mend have a finding of their own.
            changed.removeAll(checkKeys(row));
        }
        if (!changed.isEmpty()) {
            report(Finding.Kind.STORED_DIFFERENTLY, row, RowChanges.of(changed, row, again));
        }
    }

    /** Reports the keys that a backfill would mend, and gives their names. */
    private Set<String> checkKeys(Map<String, AttributeValue> row) {
        Set<String> keys;
        try {
            keys = KeyRepair.of(type, row).actions().keySet();
        } catch (MappingException unbuildable) {
            report(Finding.Kind.MISSING_KEYS, row, "they cannot be built. " + unbuildable.getMessage());
            return Set.of();
        }
        if (!keys.isEmpty()) {
            report(
                    Finding.Kind.MISSING_KEYS,
                    row,
                    keys.stream()
                            .map(key -> key
                                    + (AttributeValues.textAt(row, key) == null ? " is missing" : " is out of date"))
                            .collect(Collectors.joining(", ", "", "; run backfill()")));
        }
        return keys;
    }

    private void report(Finding.Kind kind, Map<String, AttributeValue> row, @Nullable String detail) {
        Finding finding = new Finding(kind, Key.from(type.schema().table(), row).attributes(), String.valueOf(detail));
        counts.merge(kind, 1L, Long::sum);
        if (findings.size() < FINDINGS_KEPT) {
            findings.add(finding);
        }
        listener.accept(finding);
    }
}
