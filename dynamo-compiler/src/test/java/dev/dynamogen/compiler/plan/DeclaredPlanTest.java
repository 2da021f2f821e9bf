package dev.dynamogen.compiler.plan;

import static dev.dynamogen.internal.expression.Comparison.EQ;
import static dev.dynamogen.internal.expression.Comparison.GT;
import static dev.dynamogen.internal.expression.Comparison.LT;
import static dev.dynamogen.internal.expression.Comparison.NE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.compiler.plan.KeyViolation.Rule;
import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeyTemplate;
import dev.dynamogen.spi.schema.Shape;
import dev.dynamogen.spi.schema.TypeMarker;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class DeclaredPlanTest {
    private static final ItemSchema READING = ItemSchema.of(
            "Reading",
            new TableDefinition(
                    "reading",
                    key("sensor"),
                    key("at"),
                    List.of(
                            index("ByKind", "kind", "at"),
                            index("ByLabel", "label", "kind"),
                            index("BySite", "site", "at"),
                            index("BySiteToo", "site", "sensor"),
                            index("ByPrice", "shop", "price"),
                            index("ByGrade", "grade", "at")),
                    null),
            List.of(
                    text("sensor", Trait.REQUIRED),
                    text("at", Trait.REQUIRED),
                    text("kind"),
                    text("label"),
                    text("site"),
                    text("shop"),
                    text("note"),
                    text("grade", Trait.DEFAULTED),
                    AttributeSchema.of("price", "price", Shape.unordered(StoredType.S), Trait.REQUIRED)));

    private static final ItemSchema LINE = new ItemSchema(
            "Line",
            new TableDefinition("shop", key("PK"), key("SK"), List.of(), null),
            List.of(
                    text("order", Trait.IN_KEY, Trait.REQUIRED),
                    text("product", Trait.IN_KEY, Trait.REQUIRED),
                    AttributeSchema.of("n", "n", Shape.NUMBER, Trait.REQUIRED)),
            List.of(
                    new DerivedKey("PK", KeyTemplate.of("o#{order}"), null, null),
                    new DerivedKey("SK", KeyTemplate.of("p#{product}#{n:3}"), null, null)),
            new TypeMarker("type", "line"),
            List.of());

    private static KeyAttribute key(String name) {
        return new KeyAttribute(name, StoredType.S);
    }

    private static IndexDefinition index(String name, String partition, String sort) {
        return new IndexDefinition(name, false, List.of(key(partition)), List.of(key(sort)), Projection.ALL, List.of());
    }

    private static AttributeSchema text(String name, Trait... traits) {
        return AttributeSchema.of(name, name, Shape.STRING, traits);
    }

    private static Written parameter(String name) {
        return new BuildValues.Pattern("{" + name + "}");
    }

    private static KeyDeclaration byGrade(String grade) {
        return new KeyDeclaration(
                List.of(Condition.compare(Path.of("grade"), EQ, new Written.Scalar(StoredType.S, grade))),
                Condition.always(),
                null,
                null,
                List.of(),
                false);
    }

    private static Condition<Written> is(String attribute, Comparison operator) {
        return Condition.compare(Path.of(attribute), operator, parameter(attribute));
    }

    private static Condition<Written> between(String attribute) {
        return new Condition.Between<>(
                new Operand.Stored<>(Path.of(attribute)),
                new Operand.Value<>(parameter("low")),
                new Operand.Value<>(parameter("high")));
    }

    private static DeclaredPlan plan(
            ItemSchema schema, List<Condition<Written>> key, Condition<Written> filter, @Nullable String index) {
        return DeclaredPlan.of(schema, new KeyDeclaration(key, filter, index, null, List.of(), false), Map.of());
    }

    private static DeclaredPlan plan(List<Condition<Written>> key) {
        return plan(READING, key, Condition.always(), null);
    }

    private static void breaks(DeclaredPlan plan, Rule rule, int predicate, String message) {
        assertThat(plan.violations()).singleElement().satisfies(violation -> {
            assertThat(violation.rule()).isEqualTo(rule);
            assertThat(violation.predicate()).isEqualTo(predicate);
            assertThat(violation.message()).contains(message);
        });
    }

    @Test
    void clausesShowTheirNames() {
        DeclaredPlan plan = plan(
                READING,
                List.of(is("sensor", EQ), between("at")),
                is("kind", NE).and(between("note")),
                null);

        assertThat(plan.index()).isNull();
        assertThat(plan.keyClause()).isEqualTo("sensor = {sensor} AND at BETWEEN {low} AND {high}");
        assertThat(plan.filterClause()).isEqualTo("kind <> {kind} AND note BETWEEN {low} AND {high}");
        assertThat(plan.supplied())
                .map(BuildValues::written)
                .containsExactly("{sensor}", "{low}", "{high}", "{kind}", "{low}", "{high}");
    }

    @Test
    void clausesKeepTheirMeaningWhateverTheNamesAndConstants() {
        for (String name : List.of(
                "not", "NULL", "true", "Missing", "and", "or", "in", "is", "between", "like", "size", "select", "a b",
                "a\"b", "a.b", "1a", "\u00e9")) {
            Condition<Written> test =
                    Condition.compare(Path.of(name).field(name), NE, new Written.Scalar(StoredType.S, "it's -- \n"));
            Condition<Written> filter = test.or(test.negate().and(test))
                    .negate()
                    .and(Condition.compare(Path.of(name), GT, new Written.Scalar(StoredType.N, "-1.5")));
            DeclaredPlan plan = plan(READING, List.of(is("sensor", EQ)), filter, null);

            assertThat(plan.violations()).isEmpty();
            assertThat(PartiqlParser.condition(Objects.requireNonNull(plan.filterClause())))
                    .isEqualTo(filter);
        }
    }

    @Test
    void aConstantThatTextCannotShowIsSupplied() {
        Written braces = new Written.Scalar(StoredType.S, "{x}");
        Written bytes = new Written.Scalar(StoredType.B, "AQ==");
        DeclaredPlan plan = plan(
                READING,
                List.of(is("sensor", EQ)),
                Condition.compare(Path.of("note"), EQ, braces).and(Condition.compare(Path.of("raw"), EQ, bytes)),
                null);

        assertThat(plan.filterClause()).isEqualTo("note = ? AND raw = ?");
        assertThat(plan.supplied()).containsExactly(parameter("sensor"), braces, bytes);
    }

    @Test
    void anIndexOnAMemberWithADefaultServesOnlyOtherValues() {
        KeyDeclaration byGrade =
                new KeyDeclaration(List.of(is("grade", EQ)), Condition.always(), null, null, List.of(), false);
        Map<String, Written> standard = Map.of("grade", new Written.Scalar(StoredType.S, "std"));

        breaks(DeclaredPlan.of(READING, byGrade, standard), Rule.INCOMPLETE_INDEX, -1, "count as its default");
        breaks(DeclaredPlan.of(READING, byGrade("std"), standard), Rule.INCOMPLETE_INDEX, -1, "count as its default");
        assertThat(DeclaredPlan.of(READING, byGrade("top"), standard).index()).isEqualTo("ByGrade");
        assertThat(DeclaredPlan.of(READING, byGrade, Map.of("grade", new Written.Scalar(StoredType.S, "")))
                        .index())
                .isEqualTo("ByGrade");
    }

    @Test
    void aFilterMustFitOneExpression() {
        assertThat(plan(
                                READING,
                                List.of(is("sensor", EQ)),
                                Condition.all(Collections.nCopies(150, is("note", NE))),
                                null)
                        .violations())
                .isEmpty();
        breaks(
                plan(READING, List.of(is("sensor", EQ)), Condition.all(Collections.nCopies(151, is("note", NE))), null),
                Rule.TOO_LARGE,
                -1,
                "300 operators");
    }

    @Test
    void aPartThatIsFixedNeedsNoOrder() {
        KeyDeclaration fixed = new KeyDeclaration(
                List.of(is("shop", EQ), is("price", EQ)), Condition.always(), null, true, List.of(), false);

        assertThat(DeclaredPlan.of(READING, fixed, Map.of()).violations()).isEmpty();
    }

    @Test
    void keyRules() {
        breaks(plan(List.of(is("sensor", EQ), is("note", EQ))), Rule.NOT_A_KEY, 1, "'filter'");
        breaks(plan(List.of(is("sensor", GT))), Rule.PARTITION_KEY, 0, "equality");
        breaks(plan(List.of(is("at", GT), is("sensor", EQ))), Rule.PARTITION_KEY, 1, "first");
        breaks(plan(List.of(is("at", GT))), Rule.PARTITION_KEY, 0, "sensor = {...}");
        breaks(plan(List.of(is("sensor", EQ), is("at", GT), is("at", LT))), Rule.SORT_KEY, 2, "between");
        breaks(plan(List.of(is("sensor", EQ), is("at", NE))), Rule.SORT_KEY, 1, "begins_with");
        breaks(plan(READING, List.of(is("sensor", EQ)), is("at", GT), null), Rule.KEY_IN_FILTER, -1, "'key'");
    }

    @Test
    void theIndexIsInferredWhenExactlyOneFits() {
        assertThat(plan(List.of(is("kind", EQ))).index()).isEqualTo("ByKind");
        assertThat(plan(List.of(is("site", EQ), is("at", GT))).index()).isEqualTo("BySite");
        breaks(plan(List.of(is("site", EQ))), Rule.AMBIGUOUS_INDEX, -1, "'index BySite' or 'index BySiteToo'");
        breaks(plan(READING, List.of(is("site", EQ)), Condition.always(), "Site"), Rule.UNKNOWN_INDEX, -1, "ByKind");
    }

    @Test
    void aSparseIndexNeedsItsKeysTested() {
        breaks(plan(List.of(is("label", EQ))), Rule.INCOMPLETE_INDEX, -1, "lacks rows that have no kind");
        assertThat(plan(READING, List.of(is("label", EQ)), new Condition.Exists<>(Path.of("kind"), true), null)
                        .describe())
                .containsExactly("query index ByLabel", "key: label = {label}");
    }

    @Test
    void aKeyThatIsStoredOutOfOrderGivesNoRangeAndNoOrder() {
        KeyDeclaration ordered =
                new KeyDeclaration(List.of(is("shop", EQ)), Condition.always(), null, true, List.of(), false);

        breaks(plan(List.of(is("shop", EQ), is("price", GT))), Rule.NO_ORDER, 1, "not stored in the order");
        breaks(DeclaredPlan.of(READING, ordered, Map.of()), Rule.NO_ORDER, -1, "not stored in the order");
    }

    @Test
    void membersBecomeDerivedKeysAndTheTypeMarker() {
        DeclaredPlan plan = plan(LINE, List.of(is("order", EQ), is("product", EQ)), Condition.always(), null);

        assertThat(plan.describe())
                .containsExactly(
                        "query the table",
                        "key: PK = 'o#{order}' AND begins_with(SK, 'p#{product}#')",
                        "filter: type = 'line' OR attribute_not_exists(type)");
        breaks(
                plan(LINE, List.of(is("order", EQ), is("n", GT)), Condition.always(), null),
                Rule.SORT_KEY,
                1,
                "'product = {...}' too");
    }
}
