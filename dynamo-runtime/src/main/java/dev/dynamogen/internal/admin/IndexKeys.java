package dev.dynamogen.internal.admin;

import dev.dynamogen.admin.Difference;
import dev.dynamogen.admin.SchemaMismatchException;
import dev.dynamogen.admin.SchemaPlan;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.write.RawRows;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.schema.TableDefinition;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import software.amazon.awssdk.services.dynamodb.model.IndexStatus;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;

/**
 * What migration does about index keys that are built from templates or are the type attribute. Both steps come before
 * any index is added, so an index that exists, even after an interruption, was not created over rows that lacked its keys.
 */
public final class IndexKeys {
    private IndexKeys() {}

    /** Throws when the plan would add such an index to a table that has rows. */
    public static Operation<?> refuseRowsWithout(List<TableDefinition> tables, SchemaPlan plan) {
        return Operation.inTurn(tables.stream()
                .filter(table -> plan.steps().stream().anyMatch(step -> addsTemplateIndex(step, table)))
                .map(table -> refuseRows(table.name(), plan))
                .toList());
    }

    private static boolean addsTemplateIndex(Difference step, TableDefinition table) {
        // An index that is on its way out is added again once it is gone.
        return step.table().equals(table.name())
                && step.index() != null
                && (step.kind() == Difference.Kind.MISSING_INDEX
                        || step.detail().endsWith(IndexStatus.DELETING.name()))
                && table.index(step.index()).filter(table.templateKeys()::feed).isPresent();
    }

    private static Operation<Boolean> refuseRows(String table, SchemaPlan plan) {
        return ifThere(RawRows.exist(table)).map(hasRows -> {
            if (hasRows) {
                throw new SchemaMismatchException(
                        "Nothing was changed, because the rows of " + table + " may lack the keys of a new index,"
                                + " which come from templates or are the type attribute, and its queries would miss them. Call"
                                + " schema().withBackfill().migrate(), which gives them their keys and then adds the"
                                + " index",
                        plan);
            }
            return false;
        });
    }

    /** Backfills each table that has such keys, and that the plan found to exist and to be the declared one. */
    public static Operation<?> backfill(List<TableDefinition> tables, SchemaPlan plan, Consumer<String> progress) {
        Map<String, Set<ItemType<?>>> types = new LinkedHashMap<>();
        for (TableDefinition table : tables) {
            for (Object type : table.templateKeys().types()) {
                types.computeIfAbsent(table.name(), name -> new LinkedHashSet<>())
                        .add((ItemType<?>) type);
            }
        }
        plan.differences().stream()
                .filter(IndexKeys::leavesNoRows)
                .forEach(difference -> types.remove(difference.table()));
        return Operation.inTurn(types.entrySet().stream()
                .map(table -> ifThere(new Backfill(table.getKey(), List.copyOf(table.getValue()), null)
                        .inLines(progress)
                        .map(report -> true)))
                .toList());
    }

    private static boolean leavesNoRows(Difference difference) {
        return difference.kind() == Difference.Kind.MISSING_TABLE || TableMigration.rulesOutChanges(difference);
    }

    /** DynamoDB does not find a table that is being created or deleted. It has no rows to mind. */
    private static Operation<Boolean> ifThere(Operation<Boolean> onRows) {
        return onRows.recover(ResourceNotFoundException.class, absent -> Operation.done(false));
    }
}
