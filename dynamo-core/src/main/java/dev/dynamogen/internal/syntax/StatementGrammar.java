package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Decimals;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.expression.ValueModel;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.syntax.Statement.Options;
import dev.dynamogen.internal.syntax.Statement.Order;
import dev.dynamogen.internal.syntax.Statement.Returning;
import dev.dynamogen.internal.syntax.Statement.Verb;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * PartiQL's statements and their clauses, with the rules that need no table.
 *
 * @param <V> the type of the values
 */
public final class StatementGrammar<V> {
    private static final List<String> CLAUSES =
            List.of("FROM", "WHERE", "SET", "REMOVE", "ORDER", "LIMIT", "RETURNING");

    private record Source(String table, @Nullable String index) {}

    private final PartiqlGrammar<V> grammar;
    private final Tokens tokens;
    private final Operands<V> operands;
    private final Positions positions;

    public StatementGrammar(PartiqlGrammar<V> grammar) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
        this.operands = grammar.operands;
        this.positions = operands.positions;
    }

    /** A text that is one statement. */
    public Statement<V> statement() {
        Statement<V> statement = byVerb();
        tokens.accept(";");
        if (!tokens.at(Token.Kind.END)) {
            throw grammar.malformed(Refusal.LEFTOVER, "the end of the statement");
        }
        return statement;
    }

    /** A text that is nothing but a condition. */
    Condition<V> condition() {
        Condition<V> condition = new Conditions<>(operands).of(grammar.expression());
        if (!tokens.at(Token.Kind.END)) {
            throw grammar.malformed(Refusal.LEFTOVER, "the end of the condition");
        }
        return condition;
    }

    private Statement<V> statement(
            Verb verb, Source source, List<UpdateAction<V>> actions, Condition<V> where, Options<V> options) {
        return new Statement<>(verb, source.table, source.index, List.of(), actions, where, options, positions);
    }

    private Statement<V> byVerb() {
        if (tokens.accept("SELECT")) {
            return select(Verb.SELECT);
        } else if (tokens.accept("INSERT")) {
            return insert();
        } else if (tokens.accept("DELETE")) {
            return delete();
        } else if (tokens.at("UPDATE") || tokens.at("FROM")) {
            return update(tokens.next().is("FROM"));
        } else if (tokens.accept("EXISTS")) {
            grammar.expect("(");
            grammar.expect("SELECT");
            Statement<V> select = select(Verb.EXISTS);
            grammar.expect(")");
            return select;
        }
        String verbs = "SELECT, INSERT, UPDATE, DELETE, FROM or EXISTS";
        if (tokens.peek(1).kind() == Token.Kind.END && (grammar.isName() || grammar.literals.isNext())) {
            throw Refusal.LONE_TERM.at(tokens.peek().range(), verbs);
        }
        throw grammar.malformed(Refusal.EXPECTED_VERB, verbs);
    }

    private Statement<V> select(Verb verb) {
        List<Path> columns = tokens.accept("*") ? List.of() : columns();
        grammar.expect("FROM");
        Source source = source(verb);
        Condition<V> where = where();
        List<Order> order = verb == Verb.SELECT && tokens.accept("ORDER") ? order() : List.of();
        V limit = verb == Verb.SELECT && tokens.at("LIMIT") ? limit() : null;
        return statement(verb, source, List.of(), where, new Options<>(order, limit, null, false))
                .withColumns(columns);
    }

    private List<Path> columns() {
        List<Path> columns = new ArrayList<>();
        Set<String> names = new HashSet<>();
        do {
            if (tokens.at(Token.Kind.WORD) && tokens.peek(1).is("(")) {
                String advice = tokens.at("COUNT") ? "; declare the statement as dynamo.count to count its rows" : "";
                throw Refusal.SELECTED_FUNCTION.at(tokens.peek().range(), advice);
            }
            Path column = grammar.path();
            if (!names.add(Columns.name(column))) {
                throw Refusal.REPEATED_COLUMN.at(positions.of(column), Columns.name(column));
            }
            columns.add(column);
            refuseAlias();
        } while (tokens.accept(","));
        return columns;
    }

    private Source source(Verb verb) {
        String table = sourceName();
        String index = tokens.accept(".") ? sourceName() : null;
        if (tokens.at(".")) {
            throw Refusal.SOURCE_PARTS.at(tokens.peek().range());
        } else if (index != null && verb != Verb.SELECT) {
            throw Refusal.WRITE_TO_INDEX.at(positions.of(index), verb);
        } else if (verb != Verb.INSERT) {
            refuseAlias();
        }
        return new Source(table, index);
    }

    private String sourceName() {
        String name = grammar.name();
        if (!Limits.isValidName(name)) {
            throw Refusal.SOURCE_NAME.at(tokens.previous().range());
        }
        return positions.put(name, tokens.previous().range());
    }

    private void refuseAlias() {
        if (tokens.at("AS") || (grammar.isName() && CLAUSES.stream().noneMatch(tokens::at))) {
            throw Refusal.ALIAS.at(tokens.peek().range());
        }
    }

    private Condition<V> where() {
        grammar.startClause();
        return tokens.accept("WHERE") ? new Conditions<>(operands).of(grammar.expression()) : Condition.always();
    }

    private List<Order> order() {
        grammar.expect("BY");
        List<Order> order = new ArrayList<>();
        do {
            Path path = grammar.path();
            order.add(new Order(path, !tokens.accept("ASC") && tokens.accept("DESC")));
            // Key attributes are never absent, so where nulls go changes nothing.
            if (tokens.accept("NULLS") && !tokens.accept("FIRST")) {
                grammar.expect("LAST");
            }
        } while (tokens.accept(","));
        return order;
    }

    private V limit() {
        Token keyword = tokens.next();
        if (!grammar.isLenient()) {
            throw Refusal.LIMIT_CLAUSE.at(keyword.range());
        }
        V limit = grammar.literals.read();
        ValueModel<V> values = operands.values;
        if (values.isKnown(limit)
                && (values.type(limit) != StoredType.N
                        || !Decimals.format(values.number(limit)).matches("[1-9][0-9]{0,8}"))) {
            throw Refusal.LIMIT_VALUE.at(positions.of(limit));
        }
        return limit;
    }

    private Statement<V> insert() {
        grammar.expect("INTO");
        Source source = source(Verb.INSERT);
        if (!tokens.accept("VALUE")) {
            throw grammar.malformed(Refusal.LEFTOVER, "VALUE and one item");
        }
        grammar.expect("{");
        List<UpdateAction<V>> item = new ArrayList<>();
        grammar.literals.entries().forEach((path, value) -> item.add(UpdateAction.assign(path, value)));
        boolean ifNotExists = grammar.isLenient() && tokens.accept("IF");
        if (ifNotExists) {
            grammar.expect("NOT");
            grammar.expect("EXISTS");
        }
        if (tokens.at("RETURNING")) {
            throw Refusal.RETURNING_IN_INSERT.at(tokens.peek().range());
        }
        return statement(
                Verb.INSERT, source, item, Condition.always(), new Options<>(List.of(), null, null, ifNotExists));
    }

    private Statement<V> update(boolean whereFirst) {
        Source source = source(Verb.UPDATE);
        Condition<V> early = whereFirst ? where() : null;
        List<UpdateAction<V>> actions = new UpdateClauses<>(grammar).read();
        Condition<V> where = early != null ? early : where();
        return statement(Verb.UPDATE, source, actions, where, Options.of(returning()));
    }

    private Statement<V> delete() {
        grammar.expect("FROM");
        Source source = source(Verb.DELETE);
        Condition<V> where = where();
        Returning returning = returning();
        if (returning != null && (returning.modified() || !returning.old())) {
            throw Refusal.RETURNING_IN_DELETE.at(positions.of(returning), returning);
        }
        return statement(Verb.DELETE, source, List.of(), where, Options.of(returning));
    }

    private @Nullable Returning returning() {
        Range start = tokens.peek().range();
        if (!tokens.accept("RETURNING")) {
            return null;
        }
        Returning returning = new Returning(either("MODIFIED", "ALL"), either("OLD", "NEW"));
        grammar.expect("*");
        return positions.put(returning, grammar.since(start));
    }

    /** Takes one of two keywords, and tells whether it was the first. */
    private boolean either(String first, String second) {
        if (!tokens.at(first) && !tokens.at(second)) {
            throw grammar.unexpected(first + " or " + second);
        }
        return tokens.next().is(first);
    }
}
