package dev.dynamogen.compiler.check;

import dev.dynamogen.compiler.declaration.Clause;
import dev.dynamogen.compiler.diagnostic.Problem;
import dev.dynamogen.compiler.diagnostic.Span;
import dev.dynamogen.compiler.model.JavaType;
import dev.dynamogen.compiler.model.Member;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.plan.TypeFacts;
import dev.dynamogen.internal.plan.statement.Branches;
import dev.dynamogen.internal.plan.statement.ItemMatch;
import dev.dynamogen.internal.plan.statement.TypedStatement;
import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.Statement.Verb;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.internal.syntax.WrittenValues;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Checks a statement that has a {@code partiql} clause: its grammar, then its types, then the rules of its table. */
final class PartiqlCheck {
    private static final Written UNKNOWN = new Written.Parameter(-1, null);

    private final StatementScope scope;
    private final PartiqlText text;
    private final Statement<Written> statement;
    private final PartiqlValues values;
    private final Set<RuleFamily> doubtful = EnumSet.noneOf(RuleFamily.class);

    private PartiqlCheck(StatementScope scope, Span clause, Statement<Written> statement) {
        this.scope = scope;
        this.text = new PartiqlText(scope, clause, statement.positions());
        this.statement = statement;
        this.values = new PartiqlValues(text);
    }

    /** The checked statement; or nothing, with the reasons reported. */
    static Optional<StatementAccess> check(StatementScope scope, Clause.Partiql clause) {
        Span span = clause.text();
        try {
            PartiqlParser.Parsed parsed = PartiqlParser.lenient(span.file().text(), span.start(), span.end());
            return new PartiqlCheck(scope, span, parsed.statement()).check(parsed.parameters());
        } catch (RefusedException e) {
            scope.parameters().assumeAllUsed();
            report(scope, span, e);
            return Optional.empty();
        }
    }

    private Optional<StatementAccess> check(List<Written.Parameter> parameters) {
        int before = scope.diagnostics().errorCount();
        if (!useParameters(parameters)) {
            return Optional.empty();
        }
        checkDeclaration();
        List<ResolvedPath> row = checkTypes();
        var typed = new TypedStatement<>(
                new TypeFacts<>(scope.schema(), WrittenValues.MODEL, name -> UNKNOWN, this::absent),
                statement.map(values::stored));
        typed.check().stream()
                .filter(refused -> !doubtful.contains(RuleFamily.of(refused.refusal)))
                .forEach(refused -> report(scope, text.clause(), refused));
        if (scope.diagnostics().errorCount() > before || !fitsWhenSent(typed.stored())) {
            return Optional.empty();
        }
        List<Written> supplied = values.supplied();
        Statement<Written> stored = typed.stored();
        TableDefinition table = scope.schema().table();
        boolean single = stored.verb() == Verb.INSERT
                || (stored.index() == null
                        && ItemMatch.of(stored.where(), table::isKey, WrittenValues.MODEL)
                                .namesOneItem(table));
        return Optional.of(new PartiqlAccess(
                text.replacing(supplied),
                supplied.stream().map(values::argument).toList(),
                stored,
                scans(stored),
                single,
                row));
    }

    /** A parameter counts as used even where its place is at fault. */
    private boolean useParameters(List<Written.Parameter> parameters) {
        boolean named = true;
        for (Written.Parameter parameter : parameters) {
            if (parameter.name() == null) {
                scope.report(Problem.UNNAMED_PARAMETER, text.span(parameter));
                scope.parameters().assumeAllUsed();
                named = false;
            } else {
                scope.parameters().assumeUsed(parameter.name());
            }
        }
        return named;
    }

    private void checkDeclaration() {
        if (scope.table() != null && !scope.table().equals(statement.table())) {
            scope.report(Problem.OTHER_TABLE, text.span(statement.table()), statement.table(), scope.table());
        }
        boolean reads = statement.verb() == Verb.SELECT;
        if (scope.shape() != null && reads == (scope.shape() == ResultShape.WRITE)) {
            scope.report(
                    Problem.PARTIQL_SHAPE,
                    scope.statement().shape().span(),
                    statement.verb(),
                    scope.shape(),
                    reads ? "dynamo.many, dynamo.page, dynamo.first or dynamo.count" : ResultShape.WRITE);
        }
    }

    private List<ResolvedPath> checkTypes() {
        var types = new PartiqlTypes(scope, text, values);
        part(
                () -> types.condition(statement.where()),
                RuleFamily.KEY,
                RuleFamily.KEY_TYPE,
                RuleFamily.LIMIT,
                RuleFamily.ORDER,
                RuleFamily.PROJECTION,
                RuleFamily.MANAGED);
        part(
                () -> statement.actions().forEach(types::action),
                statement.verb() == Verb.INSERT ? RuleFamily.KEY : RuleFamily.KEY_TYPE,
                RuleFamily.KEY_TYPE,
                RuleFamily.MANAGED);
        part(() -> statement.options().order().forEach(term -> text.target(term.path())), RuleFamily.ORDER);
        if (statement.options().limit() != null) {
            values.whole(statement.options().limit(), "LIMIT", JavaType.Primitive.INT);
        }
        List<ResolvedPath> row = new ArrayList<>();
        part(() -> row.addAll(new PartiqlRow(scope, text, statement).targets()), RuleFamily.PROJECTION);
        return row;
    }

    /** Checks one part. If it is at fault, the rules that build on it could only repeat that. */
    private void part(Runnable check, RuleFamily... dependent) {
        int before = scope.diagnostics().errorCount();
        check.run();
        if (scope.diagnostics().errorCount() > before) {
            doubtful.addAll(List.of(dependent));
        }
    }

    private Written absent(String attribute) {
        Member member = scope.item().attribute(attribute);
        return member != null && (member.fallback() != null || member.type().isPrimitive())
                ? UNKNOWN
                : WrittenValues.MODEL.ofNull();
    }

    /** Quoting, derived keys, the version and expiry all count against DynamoDB's limits. */
    private boolean fitsWhenSent(Statement<Written> stored) {
        String expiry = scope.schema().table().timeToLive();
        Operand<Written> time = new Operand.Value<>(UNKNOWN);
        Condition<Written> live = expiry == null || stored.verb() == Verb.INSERT
                ? Condition.always()
                : new Condition.Between<>(new Operand.Stored<>(Path.of(expiry)), time, time).negate();
        String sent = new StatementText<>(stored.withWhere(stored.where().and(live)), stored.table()).text();
        try {
            PartiqlParser.lenient(sent, 0, sent.length());
            return true;
        } catch (RefusedException e) {
            scope.report(
                    Problem.TOO_LARGE_WHEN_SENT,
                    text.span(statement),
                    scope.item().simpleName(),
                    e.explanation());
            return false;
        }
    }

    private boolean scans(Statement<Written> stored) {
        TableOrIndex source = TableOrIndex.readBy(scope.schema().table(), stored);
        boolean scans =
                stored.verb() == Verb.SELECT && new Branches<>(source, stored.where(), WrittenValues.MODEL).isScan();
        if (scans) {
            scope.report(
                    Problem.PARTIQL_SCAN,
                    text.span(Objects.requireNonNullElse(stored.index(), stored.table())),
                    stored.index() == null ? "table" : "index",
                    source.hashKey().name());
        }
        return scans;
    }

    private static void report(StatementScope scope, Span clause, RefusedException refused) {
        scope.report(
                RuleFamily.of(refused.refusal).problem,
                clause.file().span(refused.range.start(), refused.range.end()),
                refused.explanation());
    }
}
