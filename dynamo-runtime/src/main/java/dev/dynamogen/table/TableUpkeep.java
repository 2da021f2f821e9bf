package dev.dynamogen.table;

import dev.dynamogen.admin.AuditReport;
import dev.dynamogen.admin.BackfillIncompleteException;
import dev.dynamogen.admin.BackfillReport;
import dev.dynamogen.admin.Finding;
import dev.dynamogen.internal.admin.Audit;
import dev.dynamogen.internal.admin.Backfill;
import dev.dynamogen.internal.admin.TableMigration;
import dev.dynamogen.internal.write.TypedTable;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * The part of {@link Table} that creates a table and looks after its rows.
 *
 * @param <T> the item type
 */
abstract class TableUpkeep<T> extends ItemWrites<T, T> {
    TableUpkeep(TypedTable<T> target) {
        super(target);
    }

    /**
     * Creates the table with its indexes, billed on demand, unless it exists, and returns once it is active.
     *
     * <p>It is meant for tests and first steps, and needs no {@code tables} on the {@code Dynamo} object. It waits at
     * most ten minutes. It accepts a table that exists with the same primary key, and adds no index to such a table.
     */
    public void createTable() {
        session.run(TableMigration.create(target.definition().named(target.table())));
    }

    /**
     * Scans the table, and reports the rows of this type that do not decode, would be stored differently, or lack
     * derived keys. It writes nothing.
     *
     * <p>Expired rows are included. In a table of several types, each type looks at its own rows, and the sealed type
     * at all of them. It holds one page in memory.
     */
    public AuditReport audit() {
        return audit(finding -> {});
    }

    /** The same, giving the listener every finding as it is made; the report keeps only the first 1,000. */
    public AuditReport audit(Consumer<? super Finding> listener) {
        return session.run(Audit.of(target, listener));
    }

    /**
     * Gives each row of this type the index keys that are built from templates, and changes nothing else. It is safe beside other writes, can be run again, and logs its progress.
     *
     * <ul>
     *   <li>No other attribute, version or timestamp changes. In a table of several types, each type fills its own
     *       rows, and the sealed type all of them.
     *   <li>Each update is conditional on the row and on the values that its keys are built from. When that fails, the
     *       row is read again, and a row that was deleted stays deleted.
     *   <li>It corrects a key that holds other values than the row's fields, and removes one whose {@code when} no
     *       longer holds. It leaves a key that is only spelled differently or does not fit its template. An
     *       {@linkplain #audit() audit} names those.
     *   <li>A fault in an attribute that no key depends on does not keep a row from its keys. With
     *       {@link Table#onUnreadable}, rows whose values are at fault go to the handler, and do not fail the backfill.
     *   <li>It holds one page in memory, and waits when DynamoDB throttles it. The {@code System.Logger} named
     *       {@code dev.dynamogen.backfill} gets a line every ten seconds.
     * </ul>
     *
     * @throws BackfillIncompleteException after doing all that it can, when some rows cannot be given their keys
     */
    public BackfillReport backfill() {
        return session.run(Backfill.of(target, null));
    }

    /** The same, giving the listener the totals after each page. */
    public BackfillReport backfill(Consumer<? super BackfillReport> progress) {
        return session.run(Backfill.of(target, Objects.requireNonNull(progress, "progress")));
    }
}
