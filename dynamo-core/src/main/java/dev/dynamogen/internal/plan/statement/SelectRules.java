package dev.dynamogen.internal.plan.statement;

import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.syntax.Refusal;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.TableDefinition;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The rules of a {@code SELECT}: its key conditions, its order, and what its index holds.
 *
 * @param <V> the type of the values
 */
final class SelectRules<V> extends StatementRules<V> {
    private final Branches<V> branches;

    SelectRules(Statement<V> statement, TableDefinition table, ValueModel<V> values) {
        super(statement, table, values);
        this.branches = new Branches<>(source, statement.where(), values);
    }

    @Override
    void checkClauses() {
        if (checkKeyValues() && branches.areExact()) {
            checkAlternatives();
        }
        branches.all().stream()
                .takeWhile(Branch::isExact)
                .map(Branch::filteredKey)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(key -> refuse(Refusal.FILTERED_KEY, key, key.root()));
        if (!statement.options().order().isEmpty()) {
            checkOrder();
        }
        if (source.index() != null) {
            checkProjection(source.index());
        }
    }

    /** DynamoDB stops checking at the first alternative that it cannot read by key. */
    private boolean checkKeyValues() {
        boolean fit = true;
        for (Branch<V> branch :
                branches.all().stream().takeWhile(Branch::isExact).toList()) {
            for (V value : branch.sort() == null ? List.<V>of() : branch.sort().values()) {
                fit &= checkKeyValue(Objects.requireNonNull(source.rangeKey()), false, value);
            }
            fit &= checkKeyValue(source.hashKey(), true, branch.partitionValue());
        }
        return fit;
    }

    private void checkAlternatives() {
        if (branches.areTooMany()) {
            Path key = Objects.requireNonNull(branches.all().get(0).partition()).path();
            refuse(Refusal.PARTITION_COUNT, key, Limits.STATEMENT_PARTITIONS);
            return;
        }
        Branch<V> again = branches.overlapping();
        if (again != null) {
            refuse(
                    Refusal.OVERLAPPING_READS,
                    again.sort() != null ? again.sort().value() : again.partitionValue());
        }
    }

    private void checkOrder() {
        List<Statement.Order> order = statement.options().order();
        String partitionKey = source.hashKey().name();
        if (branches.isScan()) {
            refuse(
                    Refusal.ORDERED_SCAN,
                    order.get(0).path(),
                    partitionKey,
                    statement.where().isAlways());
            return;
        }
        Set<String> seen = new HashSet<>();
        for (Statement.Order term : order) {
            if (!term.path().isTopLevel() || !source.isKey(term.path().root())) {
                String keys = source.keys().stream().map(KeyAttribute::name).collect(Collectors.joining(", "));
                refuse(Refusal.ORDER_BY_OTHER, term.path(), keys, term.path());
                return;
            } else if (!seen.add(term.path().root())) {
                refuse(Refusal.REPEATED_ORDER, term.path(), term.path());
            }
        }
        if (!seen.contains(partitionKey) && branches.partitions().size() > 1) {
            refuse(Refusal.ORDER_WITHOUT_PARTITION, order.get(0).path(), partitionKey);
        }
    }

    /** A local index fetches a column that it lacks from the table, and a scan of any index just finds nothing there. */
    private void checkProjection(IndexDefinition index) {
        if (!index.local()) {
            requireHeld(index, statement.columns(), Refusal.NOT_IN_INDEX);
        }
        if (!branches.isScan()) {
            requireHeld(index, statement.where().paths(), Refusal.FILTER_NOT_IN_INDEX);
        }
    }

    private void requireHeld(IndexDefinition index, List<Path> paths, Refusal otherwise) {
        for (Path path : paths) {
            if (!source.holds(path.root())) {
                refuse(otherwise, path, index.name(), path.root());
            }
        }
    }
}
