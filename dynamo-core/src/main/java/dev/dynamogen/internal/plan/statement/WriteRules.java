package dev.dynamogen.internal.plan.statement;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.plan.AttributeTest;
import dev.dynamogen.internal.syntax.Refusal;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.Statement.Verb;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.TableDefinition;
import java.util.List;
import java.util.Map;

/**
 * The rules of the statements that name one item: {@code INSERT}, {@code UPDATE}, {@code DELETE} and {@code EXISTS}.
 *
 * @param <V> the type of the values
 */
final class WriteRules<V> extends StatementRules<V> {
    private final TableDefinition table;

    WriteRules(Statement<V> statement, TableDefinition table, ValueModel<V> values) {
        super(statement, table, values);
        this.table = table;
    }

    @Override
    void checkClauses() {
        if (statement.verb() == Verb.INSERT) {
            checkKey(statement.assigned());
        } else {
            checkWhere();
            statement.actions().forEach(this::checkAction);
        }
        statement.assigned().forEach((name, value) -> {
            for (IndexDefinition index : table.isKey(name) ? List.<IndexDefinition>of() : table.indexes()) {
                index.keys().stream()
                        .filter(key -> key.name().equals(name))
                        .forEach(key -> checkKeyValue(key, index.partitionKey().contains(key), value));
            }
        });
    }

    private void checkWhere() {
        ItemMatch<V> match = ItemMatch.of(statement.where(), table::isKey, values);
        for (Condition<V> part : match.rest().conjuncts()) {
            AttributeTest<V> test = AttributeTest.ofKey(part);
            if (test != null && test.isEquality() && table.isKey(test.path().root()) && !justFails(test, match)) {
                refuse(Refusal.TWO_KEYS, test.path(), statement.verb(), test.path());
            }
        }
        checkKey(match.key());
        if (statement.verb() == Verb.EXISTS
                && match.namesOneItem(table)
                && match.rest().isAlways()) {
            refuse(Refusal.BARE_EXISTS, statement, table.partitionKey().name());
        }
    }

    /** DynamoDB lets an {@code EXISTS} with two values for a key fail. Two that may turn out equal leave it no condition. */
    private boolean justFails(AttributeTest<V> second, ItemMatch<V> match) {
        return statement.verb() == Verb.EXISTS
                && values.isKnown(second.value())
                && match.key().values().stream().allMatch(values::isKnown);
    }

    private void checkKey(Map<String, V> given) {
        List<String> missing = table.keys().stream()
                .map(KeyAttribute::name)
                .filter(name -> !given.containsKey(name))
                .toList();
        if (!missing.isEmpty() && statement.verb() == Verb.INSERT) {
            refuse(Refusal.ITEM_WITHOUT_KEY, statement, String.join(" and ", missing), missing.get(0));
        } else if (!missing.isEmpty()) {
            List<Path> tested = statement.where().paths().stream()
                    .filter(path -> missing.contains(path.root()))
                    .toList();
            refuse(
                    Refusal.WHERE_WITHOUT_KEY,
                    tested.isEmpty() ? statement : tested.get(0),
                    statement.verb(),
                    String.join(" and ", missing));
        }
        // DynamoDB looks at the sort key first.
        for (int i = table.keys().size() - 1; i >= 0; i--) {
            V value = given.get(table.keys().get(i).name());
            if (value != null) {
                checkKeyValue(table.keys().get(i), i == 0, value);
            }
        }
    }

    private void checkAction(UpdateAction<V> action) {
        String name = action.path().root();
        if (table.isKey(name)) {
            refuse(Refusal.UPDATED_KEY, action.path(), name);
        }
    }
}
