package dev.dynamogen.embedded.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.embedded.internal.language.RequestParser;
import dev.dynamogen.embedded.internal.language.ServiceGrammar;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.ConditionEvaluator;
import dev.dynamogen.internal.expression.ExpressionException;
import dev.dynamogen.internal.plan.statement.StatementRules;
import dev.dynamogen.internal.syntax.PartiqlParser;
import dev.dynamogen.internal.syntax.RefusedException;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.internal.syntax.StatementText;
import dev.dynamogen.internal.syntax.Written;
import dev.dynamogen.internal.syntax.WrittenValues;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Whatever the text, a parser gives a tree or a refusal that points into the text. */
class ParserFuzzTest {
    private static final TableDefinition TABLE = new TableDefinition(
            "reading",
            new KeyAttribute("pk", StoredType.S),
            new KeyAttribute("sk", StoredType.N),
            List.of(new IndexDefinition(
                    "by-a",
                    false,
                    List.of(new KeyAttribute("a", StoredType.S)),
                    List.of(),
                    Projection.KEYS_ONLY,
                    List.of())),
            null);
    private static final Map<String, AttributeValue> ITEM = Map.of(
            "a",
            AttributeValue.fromS("x"),
            "n",
            AttributeValue.fromN("1"),
            "l",
            AttributeValue.fromL(List.of(AttributeValue.fromN("1"))),
            "m",
            AttributeValue.fromM(Map.of()),
            "ss",
            AttributeValue.fromSs(List.of("x")));
    private static final Map<String, AttributeValue> VALUES =
            ITEM.entrySet().stream().collect(Collectors.toMap(entry -> ":" + entry.getKey(), Map.Entry::getValue));

    private static final List<String> STATEMENTS = List.of(
            "SELECT a , m . x , l [ 0 ] FROM reading WHERE pk IN [ 'a' , ? ] AND ( sk < 1 OR sk BETWEEN 2 AND ? ) AND NOT contains ( a , 'x' ) ORDER BY pk DESC , sk LIMIT 5",
            "SELECT * FROM reading . \"by-a\" WHERE a = {p} AND size ( pk ) > 1 AND sk IS NOT NULL OR begins_with ( a , 'x' ) = true",
            "INSERT INTO reading VALUE { 'pk' : ? , 'sk' : - 1.5e3 , 'l' : [ { 'x' : NULL } , << 1 , ? >> ] } IF NOT EXISTS",
            "UPDATE reading SET n = n + 1 - ( n - 2 ) , ss = set_add ( ss , << 'x' >> ) REMOVE l [ 0 ] WHERE pk = 'a' AND sk = 1 RETURNING ALL NEW *",
            "FROM reading WHERE pk = ? AND sk = ? SET l = list_append ( if_not_exists ( l , [ ] ) , [ true ] ) ;",
            "EXISTS ( SELECT * FROM reading WHERE pk = 'a' AND sk = 1 AND attribute_type ( m [ 'x' ] , 'S' ) )",
            "DELETE FROM reading WHERE 'a' = pk AND sk = 1 AND a NOT IN ( 'x' , 'y' )");
    private static final List<String> EXPRESSIONS = List.of(
            "#a = :a AND ( NOT n BETWEEN :n AND :n OR size ( l [ 0 ] ) IN ( :n , n ) ) AND begins_with ( m . x , :a ) AND attribute_exists ( ss )",
            "SET n = n + :n , l = list_append ( l , if_not_exists ( k , :l ) ) , m . x = :m REMOVE a ADD ss :ss DELETE t :ss",
            "a , l [ 0 ] , m . x , #a . y");
    private static final List<String> NOISE = List.of(
            "",
            "'",
            "\"",
            "\"\"",
            "''",
            "/*",
            "--",
            "\n",
            "\r",
            "\0",
            "é",
            "\uD83D",
            "😀",
            "#",
            ":",
            "1e",
            "1e2147483648",
            "99999999999",
            "{",
            "}",
            "`");

    @Provide
    Arbitrary<String> statements() {
        return mutations(STATEMENTS);
    }

    @Provide
    Arbitrary<String> expressions() {
        return mutations(EXPRESSIONS);
    }

    /** Sound texts with up to three words replaced, added or dropped; and text that is just noise. */
    private static Arbitrary<String> mutations(List<String> sound) {
        List<String> words = Stream.concat(
                        sound.stream().flatMap(text -> Stream.of(text.split(" ", -1))), NOISE.stream())
                .distinct()
                .toList();
        Arbitrary<String> mutated = Combinators.combine(
                        Arbitraries.of(sound), Arbitraries.longs().withDistribution(RandomDistribution.uniform()))
                .as((text, seed) -> {
                    Random random = new Random(seed);
                    List<String> parts = new ArrayList<>(List.of(text.split(" ", -1)));
                    for (int changes = random.nextInt(3); changes >= 0; changes--) {
                        int at = random.nextInt(parts.size());
                        parts.subList(at, Math.min(parts.size(), at + random.nextInt(3)))
                                .clear();
                        parts.add(at, words.get(random.nextInt(words.size())));
                    }
                    return String.join(" ", parts);
                });
        return Arbitraries.oneOf(
                mutated, mutated, mutated, Arbitraries.strings().ofMaxLength(30));
    }

    @Property(seed = "1", tries = 30_000)
    void aStatementIsRefusedAtAPlaceOrRendersToTheSameStatement(@ForAll("statements") String text) {
        try {
            Statement<Written> statement =
                    PartiqlParser.lenient(text, 0, text.length()).statement();
            StatementRules.check(statement, TABLE, WrittenValues.MODEL)
                    .forEach(refusal -> assertPointsInto(text, refusal));
            StatementText<Written> rendered = new StatementText<>(statement, statement.table());
            Statement<Written> again = ServiceGrammar.parse(
                    rendered.text(),
                    WrittenValues.MODEL,
                    index -> rendered.parameters().get(index));
            assertThat(List.of(
                            again.verb(),
                            again.columns(),
                            again.actions(),
                            again.where(),
                            again.options().order()))
                    .isEqualTo(List.of(
                            statement.verb(),
                            statement.columns(),
                            statement.actions(),
                            statement.where(),
                            statement.options().order()));
        } catch (RefusedException e) {
            assertPointsInto(text, e);
        }
    }

    @Property(seed = "1", tries = 30_000)
    void theEnginesViewOfAStatementTakesParametersOfAnyType(@ForAll("statements") String text, @ForAll int shift) {
        List<AttributeValue> values = List.copyOf(new TreeMap<>(ITEM).values());
        try {
            Statement<AttributeValue> statement = ServiceGrammar.parse(
                    text.replace(" LIMIT 5", "").replace("{p}", "?"),
                    AttributeValues.MODEL,
                    index -> values.get(Math.floorMod((long) shift + index, values.size())));
            StatementRules.check(statement, TABLE, AttributeValues.MODEL)
                    .forEach(refusal -> assertPointsInto(text, refusal));
            assertEvaluates(statement.where());
        } catch (RefusedException e) {
            assertPointsInto(text, e);
        }
    }

    @Property(seed = "1", tries = 30_000)
    void anExpressionIsRefusedWithDynamoDbsMessageOrEvaluates(@ForAll("expressions") String text) {
        RequestParser parser = new RequestParser(Map.of("#a", "a"), VALUES);
        List<Runnable> uses = List.of(
                () -> assertEvaluates(parser.condition("ConditionExpression", text)),
                () -> assertThat(ITEM)
                        .containsKeys("a")
                        .isNotSameAs(new UpdateEvaluator<>(AttributeValues.MODEL).apply(parser.update(text), ITEM)),
                () -> assertThat(new Projector<>(AttributeValues.MODEL, parser.projection(text))
                                .project(ITEM)
                                .keySet())
                        .isSubsetOf(ITEM.keySet()));
        for (Runnable use : uses) {
            try {
                use.run();
            } catch (ExpressionException e) {
                assertThat(e).hasMessageMatching("(?s)(Invalid \\w+Expression: |The |An operand).*");
            }
        }
    }

    private static void assertEvaluates(Condition<AttributeValue> condition) {
        ConditionEvaluator<AttributeValue> evaluator = new ConditionEvaluator<>(AttributeValues.MODEL);
        assertThat(evaluator.test(condition, ITEM)).isNotEqualTo(evaluator.test(condition.negate(), ITEM));
    }

    private static void assertPointsInto(String text, RefusedException refusal) {
        assertThat(refusal.range.end()).isBetween(refusal.range.start(), text.length());
        assertThat(refusal.explanation()).isNotBlank();
    }
}
