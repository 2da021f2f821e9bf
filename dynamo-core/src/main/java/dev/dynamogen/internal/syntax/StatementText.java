package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ExpressionText;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.syntax.Statement.Verb;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A statement as DynamoDB takes it. Every name is quoted and every value is a parameter, so nothing that a user gives
 * can change its meaning. {@code LIMIT} and {@code IF NOT EXISTS} are left to the caller.
 *
 * @param <V> the type of the values
 */
public final class StatementText<V> extends ExpressionText<V> {
    private final StringBuilder text = new StringBuilder(128);
    private final List<V> parameters = new ArrayList<>();

    private final UnaryOperator<String> names;
    private final Function<V, String> values;

    private StatementText(UnaryOperator<String> names, Function<V, String> values) {
        this.names = names;
        this.values = values;
    }

    /** A condition for {@link PartiqlParser#condition}, with quotes only around the names that need them. */
    public static <V> String readable(Condition<V> condition, Function<V, String> values) {
        return new StatementText<>(
                        name -> name.matches("(?i)(?!(not|null|true|false|missing)$)[a-z_][a-z0-9_]*")
                                ? name
                                : quote(name),
                        values)
                .condition(condition);
    }

    /** Renders a statement that has no constant inside its condition, for the table with this name. */
    public StatementText(Statement<V> statement, String table) {
        this(StatementText::quote, value -> "?");
        switch (statement.verb()) {
            case INSERT -> insert(statement, table);
            case UPDATE -> update(statement, table);
            case DELETE -> text.append("DELETE FROM ").append(quote(table));
            case SELECT, EXISTS -> select(statement, table);
        }
        if (!statement.where().isAlways()) {
            text.append(" WHERE ").append(condition(statement.where()));
        }
        String separator = " ORDER BY ";
        for (Statement.Order order : statement.options().order()) {
            text.append(separator).append(path(order.path())).append(order.descending() ? " DESC" : " ASC");
            separator = ", ";
        }
        if (statement.options().returning() != null) {
            text.append(' ').append(statement.options().returning());
        }
        text.append(statement.verb() == Verb.EXISTS ? ")" : "");
    }

    /** The request's {@code Statement}. */
    public String text() {
        return text.toString();
    }

    /** The request's {@code Parameters}; null for none, since DynamoDB refuses an empty list. */
    public @Nullable List<V> parameters() {
        return parameters.isEmpty() ? null : parameters;
    }

    private void select(Statement<V> statement, String table) {
        text.append(statement.verb() == Verb.EXISTS ? "EXISTS(SELECT " : "SELECT ")
                .append(
                        statement.columns().isEmpty()
                                ? "*"
                                : statement.columns().stream().map(this::path).collect(Collectors.joining(", ")));
        text.append(" FROM ").append(quote(table));
        if (statement.index() != null) {
            text.append('.').append(quote(statement.index()));
        }
    }

    private void insert(Statement<V> statement, String table) {
        StringJoiner item = new StringJoiner(", ", " VALUE {", "}");
        statement.assigned().forEach((name, value) -> item.add("'" + name.replace("'", "''") + "': " + value(value)));
        text.append("INSERT INTO ").append(quote(table)).append(item);
    }

    private void update(Statement<V> statement, String table) {
        text.append("UPDATE ").append(quote(table));
        for (UpdateAction<V> action : statement.actions()) {
            String target = path(action.path());
            text.append(action instanceof UpdateAction.Remove<V> ? " REMOVE " : " SET ")
                    .append(target);
            if (action instanceof UpdateAction.Assign<V> assign) {
                text.append(" = ").append(operand(assign.value()));
            } else if (action instanceof UpdateAction.Add<V> add) {
                text.append(" = ").append(call("set_add", target, value(add.value())));
            } else if (action instanceof UpdateAction.Delete<V> delete) {
                text.append(" = ").append(call("set_delete", target, value(delete.value())));
            }
        }
    }

    /** PartiQL differs from an expression in its choices, its tests of presence and its parentheses. */
    @Override
    public String condition(Condition<V> condition) {
        if (condition instanceof Condition.In<V> in) {
            return operand(in.subject())
                    + in.choices().stream().map(this::operand).collect(Collectors.joining(", ", " IN [", "]"));
        } else if (condition instanceof Condition.Exists<V> exists) {
            return path(exists.path()) + (exists.present() ? " IS NOT MISSING" : " IS MISSING");
        } else if (!condition.operands().isEmpty()) {
            return super.condition(condition);
        }
        boolean negates = condition instanceof Condition.Not<V>;
        StringJoiner parts =
                new StringJoiner(condition instanceof Condition.Or<V> ? " OR " : " AND ", negates ? "NOT " : "", "");
        for (Condition<V> part : condition.children()) {
            boolean grouped = part instanceof Condition.Or<V> || (negates && part instanceof Condition.And<V>);
            parts.add(grouped ? "(" + condition(part) + ")" : condition(part));
        }
        return parts.toString();
    }

    @Override
    protected String name(String name) {
        return names.apply(name);
    }

    @Override
    protected String value(V value) {
        parameters.add(value);
        return values.apply(value);
    }

    @Override
    protected String type(StoredType type) {
        return "'" + type + "'";
    }

    private static String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
