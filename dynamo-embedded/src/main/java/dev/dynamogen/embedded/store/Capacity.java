package dev.dynamogen.embedded.store;

import dev.dynamogen.embedded.protocol.Input;
import dev.dynamogen.embedded.protocol.Output;
import dev.dynamogen.schema.IndexDefinition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up the capacity that a request consumes, and reports it if the request asks. */
public final class Capacity {
    private static final int READ_UNIT = 4_096;
    private static final int WRITE_UNIT = 1_024;

    /** How an item is read, and what that costs for each 4 KB. */
    public enum Reading {
        EVENTUAL(0.5),
        STRONG(1),
        TRANSACTIONAL(2);

        private final double units;

        Reading(double units) {
            this.units = units;
        }

        /** As the request's {@code ConsistentRead} says. */
        public static Reading of(Input request) {
            return request.flag("ConsistentRead", false) ? STRONG : EVENTUAL;
        }
    }

    private final String mode;
    private final @Nullable String givenName;
    private final Map<StoredTable, Map<Rows, Double>> used = new LinkedHashMap<>();
    private @Nullable String kind;

    /** Follows the request's {@code ReturnConsumedCapacity}. */
    public Capacity(Input request) {
        this.mode = request.choice("ReturnConsumedCapacity", "NONE", "TOTAL", "INDEXES");
        this.givenName = request.has("TableName") ? request.text("TableName") : null;
    }

    /** Charges for one read of this many bytes from a table or one of its indexes. */
    public Capacity read(StoredTable table, Rows rows, long bytes, Reading reading) {
        add(table, rows, units(bytes, READ_UNIT) * reading.units);
        kind = reading == Reading.TRANSACTIONAL ? "ReadCapacityUnits" : null;
        return this;
    }

    /** Charges for reading one item, stored or not. */
    public Capacity read(ItemAddress address, Reading reading) {
        Row row = address.row();
        return read(address.table(), address.table().rows(), row == null ? 0 : row.bytes(), reading);
    }

    /** Charges for a write, and for each index row that it adds, changes or removes. */
    public Capacity write(Change change, boolean transactional) {
        if (mode.equals("NONE")) {
            return this;
        }
        StoredTable table = change.address().table();
        add(table, table.rows(), units(change.bytes(), WRITE_UNIT) * (transactional ? 2.0 : 1.0));
        kind = transactional ? "WriteCapacityUnits" : null;
        for (Rows index : table.indexes()) {
            long units = indexUnits(index, index.project(change.before()), index.project(change.after()));
            if (units > 0) {
                add(table, index, (double) units);
            }
        }
        return this;
    }

    private static long indexUnits(Rows index, @Nullable Row before, @Nullable Row after) {
        long removed = before == null ? 0 : units(before.bytes(), WRITE_UNIT);
        long added = after == null ? 0 : units(after.bytes(), WRITE_UNIT);
        if (before == null || after == null || !index.position(before.item()).equals(index.position(after.item()))) {
            return removed + added;
        }
        return before.item().equals(after.item()) ? 0 : Math.max(removed, added);
    }

    private static long units(long bytes, int unit) {
        return Math.max(1, (bytes + unit - 1) / unit);
    }

    private void add(StoredTable table, Rows rows, double units) {
        if (!mode.equals("NONE")) {
            used.computeIfAbsent(table, unused -> new LinkedHashMap<>()).merge(rows, units, Double::sum);
        }
    }

    /** The {@code ConsumedCapacity} of a request on one table, or null if it was not asked for. */
    public @Nullable Output one() {
        List<Output> all = each();
        return all == null ? null : all.get(0);
    }

    /** The {@code ConsumedCapacity} of a batch or a transaction, or null if it was not asked for. */
    public @Nullable List<Output> each() {
        return used.isEmpty()
                ? null
                : used.entrySet().stream()
                        .map(entry -> report(entry.getKey(), entry.getValue()))
                        .toList();
    }

    private Output report(StoredTable table, Map<Rows, Double> units) {
        Output report = amount(
                        units.values().stream().mapToDouble(Double::doubleValue).sum())
                .put("TableName", givenName == null ? table.name() : givenName);
        if (mode.equals("INDEXES")) {
            Map<String, Output> local = new LinkedHashMap<>();
            Map<String, Output> global = new LinkedHashMap<>();
            units.forEach((rows, amount) -> {
                IndexDefinition index = rows.index();
                if (index != null) {
                    (index.local() ? local : global).put(index.name(), amount(amount));
                }
            });
            report.put("Table", amount(units.getOrDefault(table.rows(), 0.0)))
                    .putUnlessEmpty("LocalSecondaryIndexes", local)
                    .putUnlessEmpty("GlobalSecondaryIndexes", global);
        }
        return report;
    }

    private Output amount(double units) {
        Output amount = new Output().put("CapacityUnits", units);
        return kind == null ? amount : amount.put(kind, units);
    }
}
