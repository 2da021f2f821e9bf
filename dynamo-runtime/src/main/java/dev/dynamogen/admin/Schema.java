package dev.dynamogen.admin;

import dev.dynamogen.internal.admin.IndexKeys;
import dev.dynamogen.internal.admin.LiveTable;
import dev.dynamogen.internal.admin.TableComparison;
import dev.dynamogen.internal.admin.TableMigration;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.schema.TableDefinition;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Compares the {@code Dynamo} object's table definitions with the live tables, under their deployed names. Immutable.
 *
 * <p>It needs the permissions {@code DescribeTable} and {@code DescribeTimeToLive}; migration also needs
 * {@code CreateTable}, {@code UpdateTable}, {@code UpdateTimeToLive} and {@code Scan}, and a backfill {@code GetItem}
 * and {@code UpdateItem}.
 *
 * <p>Billing, capacity, streams, tags, backups and encryption are not compared. A time to live that is being enabled
 * counts as enabled.
 */
public final class Schema {
    /** Filling a new index of a large table takes hours. */
    private static final Duration DEFAULT_TIMEOUT = Duration.ofHours(12);

    private final Session session;
    private final List<TableDefinition> tables;
    private final Duration timeout;
    private final Consumer<String> progress;
    private final boolean backfills;

    private Schema(
            Session session,
            List<TableDefinition> tables,
            Duration timeout,
            Consumer<String> progress,
            boolean backfills) {
        this.session = session;
        this.tables = tables;
        this.timeout = timeout;
        this.progress = progress;
        this.backfills = backfills;
    }

    /** Applications get one from {@code db.schema()}. */
    public Schema(Session session, List<TableDefinition> declared) {
        this(
                session,
                declared.stream()
                        .map(table -> table.named(session.tableName(table.name())))
                        .toList(),
                DEFAULT_TIMEOUT,
                line -> {},
                false);
        if (declared.isEmpty()) {
            throw new IllegalStateException(
                    "This Dynamo has no table definitions; give them with Dynamo.builder().tables(DynamoTables.ALL)");
        }
    }

    /**
     * The same, telling the listener in a line of text what migration starts, waits for and finishes.
     *
     * <p>During a wait it gets a line every 30 seconds.
     */
    public Schema onProgress(Consumer<String> listener) {
        return new Schema(session, tables, timeout, Objects.requireNonNull(listener, "listener"), backfills);
    }

    /** The same, giving up on a table that is not ready after this time. The default is 12 hours. */
    public Schema timeout(Duration perTable) {
        if (perTable.isNegative() || perTable.isZero()) {
            throw new IllegalArgumentException("The timeout must be positive, but is " + perTable);
        }
        return new Schema(session, tables, perTable, progress, backfills);
    }

    /**
     * The same, where migration first backfills each table that has index keys built from templates, or an index on
     * its type attribute, as a table's {@code backfill()} does. That scans the table on every run, whether or not an index
     * is missing.
     *
     * <p>Rows get their keys before the index is added, so an interruption never leaves an index that lacks them.
     */
    public Schema withBackfill() {
        return new Schema(session, tables, timeout, progress, true);
    }

    /** Finds the differences, and changes nothing. */
    public SchemaPlan plan() {
        return session.run(planning());
    }

    /**
     * Checks that the tables have all that is declared.
     *
     * @return the harmless differences: indexes that are not declared
     * @throws SchemaMismatchException naming each difference, when any of them matters
     */
    public SchemaPlan verify() {
        return session.run(verifying());
    }

    /**
     * Creates tables, adds global indexes, enables time to live, and waits until all of them are active. It never
     * deletes, and does not touch a table with another primary key. Run again, or after an interruption, it does only
     * what is left.
     *
     * <p>It looks at the table before each change, so several servers can run it at once. New tables are billed on
     * demand, and on a provisioned table a new index gets the table's capacity. It adds one index at a time, as
     * DynamoDB requires, and waits while the index fills.
     *
     * @return the differences that it found at the start
     * @throws SchemaMismatchException after doing all that it can, naming the differences that it cannot remove; or
     *     when the time is up; or before any change, when a table with rows lacks an index on template keys and
     *     {@link #withBackfill} was not called
     * @throws BackfillIncompleteException before any index is added, when some rows cannot be given their keys
     */
    public SchemaPlan migrate() {
        return session.run(migrating());
    }

    /** The same operations without blocking. */
    public AsyncSchema async() {
        return new AsyncSchema(session, this);
    }

    Operation<SchemaPlan> planning() {
        return eachTable(table -> LiveTable.read(table.name(), true).map(live -> TableComparison.of(table, live)));
    }

    Operation<SchemaPlan> verifying() {
        return planning().map(plan -> {
            if (!plan.isUpToDate()) {
                throw new SchemaMismatchException("The tables differ from their definitions", plan);
            }
            return plan;
        });
    }

    Operation<SchemaPlan> migrating() {
        return planning()
                .then(found -> (backfills
                                ? IndexKeys.backfill(tables, found, progress)
                                : IndexKeys.refuseRowsWithout(tables, found))
                        .map(done -> found))
                .then(found -> (found.steps().isEmpty()
                                ? Operation.done(found)
                                : eachTable(table -> TableMigration.of(table, timeout, progress)))
                        .map(left -> {
                            if (!left.isUpToDate()) {
                                throw new SchemaMismatchException("Migration cannot make these changes", left);
                            }
                            return found;
                        }));
    }

    private Operation<SchemaPlan> eachTable(Function<TableDefinition, Operation<List<Difference>>> work) {
        return Operation.inTurn(tables.stream().distinct().map(work).toList())
                .map(each -> new SchemaPlan(each.stream().flatMap(List::stream).toList()));
    }
}
