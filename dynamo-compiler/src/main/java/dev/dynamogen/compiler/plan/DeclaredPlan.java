package dev.dynamogen.compiler.plan;

import dev.dynamogen.compiler.plan.KeyViolation.Rule;
import dev.dynamogen.internal.expression.Aliases;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.ExpressionSize;
import dev.dynamogen.internal.plan.FilterSplit;
import dev.dynamogen.internal.plan.Lowering;
import dev.dynamogen.internal.plan.Plan;
import dev.dynamogen.internal.plan.Planner;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.ItemSchema;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A declared statement, checked and planned at build time, with its clauses as generated code gives them.
 */
public final class DeclaredPlan {
    /** A longer constant is supplied by the call, which keeps a clause readable. */
    private static final int INLINE = 60;
    /** The most bytes of a string constant in a class file. */
    private static final int CONSTANT_BYTES = 65_535;

    private final List<KeyViolation> violations = new ArrayList<>();
    private final List<Written> supplied = new ArrayList<>();
    private @Nullable Plan<Written> plan;
    private String keyClause = "";
    private @Nullable String filterClause;
    private int weight;
    private boolean ascends;

    private DeclaredPlan() {}

    /**
     * Checks and plans a statement whose attributes and types are known to be right.
     *
     * @param defaults what absence reads as, by the stored name of each top-level member that has a default
     */
    public static DeclaredPlan of(ItemSchema schema, KeyDeclaration declared, Map<String, Written> defaults) {
        BuildValues values = new BuildValues(schema, defaults);
        DeclaredPlan result = new DeclaredPlan();
        DeclaredTarget choice =
                DeclaredTarget.of(schema, declared, target -> planner(schema, declared, target, values));
        result.violations.addAll(choice.violations());
        if (choice.violations().isEmpty()) {
            result.checkFilter(
                    new Lowering<>(new BuildValues(schema, Map.of())).lower(declared.filter()),
                    choice.target(),
                    declared.key());
        }
        if (result.violations.isEmpty()) {
            result.plan = planner(schema, declared, choice.target(), values).plan();

            result.ascends = Boolean.FALSE.equals(declared.descending()) && result.plan.reliance() != null;
            result.render(declared);
        }
        return result;
    }

    private static Planner<Written> planner(
            ItemSchema schema, KeyDeclaration declared, TableOrIndex target, BuildValues values) {
        String expiry = schema.table().timeToLive();
        Condition<Written> live = expiry == null
                ? Condition.always()
                : new Condition.Between<>(
                                new Operand.Stored<>(Path.of(expiry)),
                                new Operand.Value<Written>(new BuildValues.Pattern("{five years ago}")),
                                new Operand.Value<Written>(new BuildValues.Pattern("{now}")))
                        .negate();
        Set<String> needs = declared.select().isEmpty() && !declared.counts()
                ? null
                : declared.select().stream().map(Path::root).collect(Collectors.toSet());
        Condition<Written> where = Condition.all(declared.key()).and(declared.filter());
        return new Planner<>(values, where, live, List.of(), needs, false, target, false);
    }

    private void checkFilter(Condition<Written> filter, TableOrIndex target, List<Condition<Written>> clause) {
        Set<String> tested =
                Condition.all(clause).paths().stream().map(Path::root).collect(Collectors.toSet());
        Map<String, Boolean> movable = new LinkedHashMap<>();
        for (Condition<Written> part : filter.conjuncts()) {
            for (Path path : FilterSplit.isImpliedByKey(target, part) ? List.<Path>of() : part.paths()) {
                if (target.isKey(path.root())) {
                    movable.merge(
                            path.root(),
                            KeyClause.isKeyForm(part) && !tested.contains(path.root()),
                            (one, other) -> false);
                }
            }
        }
        movable.forEach(
                (key, fits) -> violations.add(
                        new KeyViolation(
                                Rule.KEY_IN_FILTER,
                                -1,
                                key,
                                "'" + key + "' is a key of " + target + ", and DynamoDB refuses keys in a filter; "
                                        + (fits
                                                ? "move it to the 'key' clause"
                                                : "keep one comparison of it, in the 'key' clause, or use the query builder, which checks each row"))));
    }

    private void render(KeyDeclaration declared) {
        Condition<Written> key = Condition.all(declared.key());
        Aliases<Written> aliases = new Aliases<>(type -> new Written.Scalar(StoredType.S, type.name()));
        aliases.condition(key);
        keyClause = clause(key);
        if (!declared.filter().isAlways()) {
            if (aliases.condition(declared.filter()).length() > Limits.EXPRESSION_BYTES
                    || ExpressionSize.operators(declared.filter()) > Limits.EXPRESSION_OPERATORS) {
                tooLarge("DynamoDB's " + Limits.EXPRESSION_BYTES + " bytes or " + Limits.EXPRESSION_OPERATORS
                        + " operators");
            } else {
                filterClause = clause(declared.filter());
            }
        }
        weight = aliases.names().size() + aliases.values().size();
    }

    /** The text that the runtime parses, which is tried here so that it cannot fail there. */
    private String clause(Condition<Written> condition) {
        String text = StatementText.readable(condition, this::value);
        try {
            PartiqlParser.condition(text);
        } catch (RefusedException e) {
            tooLarge("what a statement can hold (" + e.explanation() + ")");
        }
        if (text.getBytes(StandardCharsets.UTF_8).length > CONSTANT_BYTES) {
            tooLarge(CONSTANT_BYTES + " bytes with its names written out");
        }
        return text;
    }

    /** The runtime takes a string with braces for a template, so the call supplies such a constant too. */
    private String value(Written value) {
        if (value instanceof Written.Scalar scalar
                && scalar.type() != StoredType.B
                && scalar.text().length() <= INLINE
                && !scalar.text().contains("{")) {
            return BuildValues.written(scalar);
        }
        supplied.add(value);
        return value instanceof Written.Scalar ? "?" : BuildValues.written(value);
    }

    private void tooLarge(String limit) {
        violations.add(new KeyViolation(Rule.TOO_LARGE, -1, null, limit));
    }

    /** The rules that it breaks. Everything else here is defined only when there are none. */
    public List<KeyViolation> violations() {
        return violations;
    }

    /** The plan, with parameters in braces. */
    public Plan<Written> plan() {
        return Objects.requireNonNull(plan, "The statement has violations");
    }

    /** The index that it reads; null for the table. */
    public @Nullable String index() {
        return plan().index();
    }

    /** The key clause, with the names of attributes and parameters. */
    public String keyClause() {
        return keyClause;
    }

    /** The filter in the same form; null when there is none. */
    public @Nullable String filterClause() {
        return filterClause;
    }

    /** How many names and values it has. */
    public int weight() {
        return weight;
    }

    /** The plan for people, a step to a line. */
    public List<String> describe() {
        return plan().describe(BuildValues::written);
    }

    /** The values that a call supplies, in the order of the clauses. */
    public List<Written> supplied() {
        return List.copyOf(supplied);
    }

    /** Whether it asks for ascending order, and that depends on how the sort key is spelled. */
    public boolean ascendsBySpelling() {
        return ascends;
    }
}
