package dev.dynamogen.internal.admin;

import dev.dynamogen.admin.BackfillIncompleteException;
import dev.dynamogen.admin.BackfillReport;
import dev.dynamogen.admin.Finding;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.batch.Backoff;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.write.ItemChange;
import dev.dynamogen.internal.write.RawRows;
import dev.dynamogen.internal.write.SingleWrite;
import dev.dynamogen.internal.write.TypedTable;
import dev.dynamogen.internal.write.Write;
import dev.dynamogen.internal.write.WriteCondition;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.spi.codec.Mismatches;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;

/** One pass over a table that gives each row the index keys which are built from templates. */
public final class Backfill {
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);

    private final String table;
    private final List<ItemType<?>> types;
    private final @Nullable Consumer<? super MappingException> onUnreadable;
    private final List<Finding> failures = new ArrayList<>();
    private long scanned;
    private long updated;
    private long failed;
    private long lastLine;

    /**
     * The backfill of all the types that share a table.
     *
     * @param onUnreadable takes the rows whose values give no keys, which otherwise count as failed
     */
    Backfill(String table, List<ItemType<?>> types, @Nullable Consumer<? super MappingException> onUnreadable) {
        this.table = table;
        this.types = types;
        this.onUnreadable = onUnreadable;
    }

    /** The backfill of one type. The totals after each page go to the listener, or else to the table's, or else to the log. */
    public static Operation<BackfillReport> of(
            TypedTable<?> target, @Nullable Consumer<? super BackfillReport> listener) {
        Backfill pass = new Backfill(target.table(), List.of(target.type()), target.onUnreadable());
        LongConsumer counter = target.progress();
        if (listener != null) {
            return pass.run(listener);
        } else if (counter != null) {
            return pass.run(report -> counter.accept(report.scanned()));
        }
        return pass.inLines(line -> System.getLogger("dev.dynamogen.backfill").log(Level.INFO, line));
    }

    /** Makes the pass, with a line at each end and one every few seconds between. */
    Operation<BackfillReport> inLines(Consumer<String> lines) {
        return Operation.defer(() -> {
                    lines.accept(table + ": backfilling index keys");
                    lastLine = System.nanoTime();
                    return run(report -> {
                        if (System.nanoTime() - lastLine >= BETWEEN_LINES.toNanos()) {
                            lastLine = System.nanoTime();
                            lines.accept(table + ": backfilling, " + report);
                        }
                    });
                })
                .map(report -> {
                    lines.accept(table + ": backfilled, " + report);
                    return report;
                });
    }

    private Operation<BackfillReport> run(Consumer<? super BackfillReport> progress) {
        return RawRows.visit(table, row -> fill(row, 0), rows -> {
                    scanned += rows;
                    progress.accept(report());
                })
                .then(done -> failed > 0
                        ? Operation.failed(new BackfillIncompleteException(table, report()))
                        : Operation.done(report()));
    }

    private BackfillReport report() {
        return new BackfillReport(scanned, updated, failed, failures);
    }

    private Operation<Runnable> fill(Map<String, AttributeValue> row, int attempts) {
        Key<Object> key = Key.from(types.get(0).schema().table(), row);
        Map<String, UpdateAction<AttributeValue>> actions = new LinkedHashMap<>();
        WriteCondition unchanged = WriteCondition.NONE;
        Runnable otherwise = () -> {};
        for (ItemType<?> type : types) {
            try {
                KeyRepair repair = KeyRepair.of(type, row);
                actions.putAll(repair.actions());
                unchanged = repair.actions().isEmpty() ? unchanged : unchanged.and(repair.unchanged());
            } catch (MappingException fault) {
                if (types.stream().noneMatch(other -> other != type && takes(other, row))) {
                    otherwise = onUnreadable == null
                            ? failure(key, fault.getMessage())
                            : () -> onUnreadable.accept(Mismatches.inRow(fault, table, key.attributes(), row));
                }
            }
        }
        if (actions.isEmpty()) {
            return Operation.done(otherwise);
        }
        ItemChange<Object> change = ItemChange.of(null, List.copyOf(actions.values()), false);
        Write<Object> write =
                new Write<>(Write.Kind.UPDATE, () -> "backfill", table, null, () -> key, change, unchanged, 0);
        return RawRows.send(SingleWrite.call(write, null), 0)
                .<Runnable>map(reply -> () -> updated++)
                .recover(DynamoDbException.class, refusal -> {
                    if (refusal instanceof ConditionalCheckFailedException) {
                        return lookAgain(key, attempts);
                    } else if (refusal.awsErrorDetails() != null
                            && "ValidationException"
                                    .equals(refusal.awsErrorDetails().errorCode())) {
                        // As when the keys would take the row over the limit on its size.
                        return Operation.done(
                                failure(key, refusal.awsErrorDetails().errorMessage()));
                    }
                    throw refusal;
                });
    }

    private static boolean takes(ItemType<?> type, Map<String, AttributeValue> row) {
        try {
            KeyRepair.storedAgain(type.codec(), row);
            return true;
        } catch (MappingException unreadable) {
            return false;
        }
    }

    private Operation<Runnable> lookAgain(Key<?> key, int attempts) {
        if (attempts >= Backoff.FRUITLESS_ATTEMPTS) {
            return Operation.done(
                    failure(key, "what its keys are built from changed before each of " + (attempts + 1) + " updates"));
        }
        return (attempts == 0 ? Operation.done(Duration.ZERO) : Backoff.after(attempts - 1))
                .then(waited -> RawRows.get(table, key.attributes()))
                .then(now -> now.isEmpty() ? Operation.done(() -> {}) : fill(now.get(), attempts + 1));
    }

    private Runnable failure(Key<?> key, @Nullable String why) {
        return () -> {
            if (failed++ < Audit.FINDINGS_KEPT) {
                failures.add(new Finding(Finding.Kind.MISSING_KEYS, key.attributes(), String.valueOf(why)));
            }
        };
    }
}
