package dev.dynamogen.compiler.check;

import dev.dynamogen.compiler.declaration.Clause;
import dev.dynamogen.compiler.declaration.DeclarationLimits;
import dev.dynamogen.compiler.declaration.DeclaredStatement;
import dev.dynamogen.compiler.declaration.WrittenName;
import dev.dynamogen.compiler.diagnostic.Diagnostics;
import dev.dynamogen.compiler.diagnostic.Problem;
import dev.dynamogen.compiler.diagnostic.Span;
import dev.dynamogen.compiler.diagnostic.Suggestions;
import dev.dynamogen.compiler.mapping.ItemTypes;
import dev.dynamogen.compiler.model.ClassName;
import dev.dynamogen.compiler.model.JavaType;
import dev.dynamogen.compiler.model.MappedType;
import dev.dynamogen.compiler.model.TypeModel;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one statement in two steps, because naming an item type from a jar adds that type to the model. */
final class StatementCheck {
    private final DeclaredStatement statement;
    private final ClassName queries;
    private final Diagnostics diagnostics;
    private final TypeResolver resolver;
    private final DeclaredParameters parameters;
    private final @Nullable ResultShape shape;
    private final @Nullable MappedType item;

    /** Checks the signature. */
    StatementCheck(
            DeclaredStatement statement,
            ClassName queries,
            TypeResolver resolver,
            ItemTypes types,
            Diagnostics diagnostics) {
        this.statement = statement;
        this.queries = queries;
        this.diagnostics = diagnostics;
        this.resolver = resolver;
        this.parameters = new DeclaredParameters(statement, resolver, diagnostics);
        this.shape = shape();
        this.item = resolver.resolve(statement.item())
                .flatMap(type -> item(type, types))
                .orElse(null);
        checkName();
    }

    /** Its item type, unless that is at fault. */
    Optional<MappedType> item() {
        return Optional.ofNullable(item);
    }

    /** Checks the body. */
    Optional<CheckedStatement> finish(TypeModel model) {
        var clauses = new ClauseCheck(statement, parameters, diagnostics);
        String table = clauses.table(
                item == null
                        ? "my_table"
                        : Objects.requireNonNull(item.storage()).definition().name());
        clauses.checkCombination(shape);
        Optional<StatementAccess> access = Optional.empty();
        if (item == null) {
            statement.clauses().forEach(clauses::useParameters);
        } else {
            access = access(new StatementScope(
                    statement,
                    shape,
                    table,
                    item,
                    schema(model.schema(item), table),
                    model,
                    parameters,
                    resolver,
                    diagnostics));
        }
        parameters.reportUnused();
        Optional<List<DeclaredParameter>> all = parameters.all();
        if (shape == null || item == null || table == null || all.isEmpty() || access.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new CheckedStatement(statement, queries, all.get(), shape, item, table, access.get()));
    }

    /** The item's schema on the statement's table, so that plans and messages name that one. */
    private static ItemSchema schema(ItemSchema item, @Nullable String table) {
        return table == null
                ? item
                : new ItemSchema(
                        item.typeName(),
                        item.table().named(table),
                        item.attributes(),
                        item.derivedKeys(),
                        item.marker(),
                        item.members(),
                        item.layout(),
                        item.entity());
    }

    private Optional<StatementAccess> access(StatementScope scope) {
        Optional<Clause.Partiql> partiql = statement.clause(Clause.Partiql.class);
        return partiql.isPresent() ? PartiqlCheck.check(scope, partiql.get()) : new KeyCheck(scope).check();
    }

    private void checkName() {
        WrittenName name = statement.name();
        String method = DeclaredNames.method(name.text());
        if (name.text().length() > DeclarationLimits.NAME_LENGTH) {
            diagnostics.report(
                    Problem.TOO_LARGE,
                    name.span(),
                    "This name",
                    DeclarationLimits.NAME_LENGTH + " characters",
                    "shorten it");
        } else if (!method.equals(name.text()) && !statement.exported()) {
            diagnostics.report(Problem.CAPITAL_WITHOUT_EXPORT, name.span(), name, method);
        }
        DeclaredNames.objection(method)
                .ifPresent(why -> diagnostics.report(Problem.BAD_METHOD_NAME, name.span(), method, why));
    }

    private @Nullable ResultShape shape() {
        WrittenName written = statement.shape();
        for (ResultShape each : ResultShape.values()) {
            if (each.toString().equalsIgnoreCase(written.text())) {
                return each;
            }
        }
        List<String> words = Stream.of(ResultShape.values())
                .map(each -> each.name().toLowerCase(Locale.ROOT))
                .toList();
        String hint = Suggestions.closest(
                        written.text().substring(written.text().lastIndexOf('.') + 1), words)
                .map(word -> "did you mean 'dynamo." + word + "'?")
                .orElse("write one of dynamo." + String.join(", dynamo.", words));
        diagnostics.report(Problem.UNKNOWN_SHAPE, written.span(), statement.name(), written, hint);
        return null;
    }

    private Optional<MappedType> item(JavaType type, ItemTypes types) {
        Span span = statement.item().span();
        Optional<MappedType> mapped = type instanceof JavaType.Declared declared
                ? types.require(declared, queries.packageName(), span)
                : Optional.empty();
        if (type instanceof JavaType.Declared declared && types.isFaulty(declared)) {
            return Optional.empty();
        } else if (mapped.isEmpty()) {
            diagnostics.report(Problem.NOT_MAPPED, span, statement.name(), type);
        } else if (mapped.get().storage() == null) {
            diagnostics.report(Problem.NO_PARTITION_KEY, span, statement.name(), type);
        }
        return mapped.filter(found -> found.storage() != null);
    }
}
