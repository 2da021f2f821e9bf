package dev.dynamogen.embedded.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromBool;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNs;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynamogen.embedded.internal.language.RequestParser;
import dev.dynamogen.internal.expression.ConditionEvaluator;
import dev.dynamogen.internal.expression.ExpressionException;
import dev.dynamogen.internal.value.AttributeValues;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Expressions from their text to their effect on an item. */
class ExpressionParserTest {
    private static final AttributeValues MODEL = AttributeValues.MODEL;
    private static final Map<String, AttributeValue> VALUES = Map.of(
            ":one",
            fromN("1.0"),
            ":two",
            fromN("2"),
            ":s",
            fromS("ro"),
            ":yes",
            fromBool(true),
            ":ns",
            fromNs(List.of("2.0", "1")),
            ":l",
            list("z"),
            ":type",
            fromS("NS"),
            ":big",
            fromN("9E125"),
            ":last",
            fromS("\uFFFF"));
    private static final Map<String, AttributeValue> ITEM = Map.of(
            "n",
            fromN("1"),
            "s",
            fromS("roof"),
            "face",
            fromS("😀"),
            "ns",
            fromNs(List.of("1", "2")),
            "l",
            list("a", "b", "c"),
            "m",
            fromM(Map.of("x", fromN("2"))),
            "a.b",
            fromN("2"));

    private final RequestParser parser = new RequestParser(Map.of("#dotted", "a.b"), VALUES);

    private static AttributeValue list(String... texts) {
        return fromL(Stream.of(texts).map(AttributeValue::fromS).toList());
    }

    private Map<String, AttributeValue> update(String text) {
        return new UpdateEvaluator<>(MODEL).apply(parser.update(text), ITEM);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n = :one                                   | true
            ns = :ns                                   | true
            gone <> :one                               | true
            gone = lost                                | false
            s < :one                                   | false
            face > :last                               | true
            size(face) = :two                          | true
            size(n) = :one                             | false
            #dotted = m.x                              | true
            n between :one AND :two and not n = :two   | true
            n = :two AND n = :two OR n = :one          | true
            n = :two AND (n = :two OR n = :one)        | false
            gone IN (:one, lost)                       | false
            (n) IN (:s, :one)                          | true
            begins_with(s, :s) AND contains(ns, :one)  | true
            attribute_type(ns, :type)                  | true
            attribute_not_exists(l[3])                 | true
            attribute_exists(ns[0])                    | false
            """)
    void conditions(String text, boolean holds) {
        assertThat(new ConditionEvaluator<>(MODEL).test(parser.condition("ConditionExpression", text), ITEM))
                .isEqualTo(holds);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                            | can not be empty
            status = :one                 | reserved keyword: status
            #no = :one                    | attribute name: #no
            n = :no                       | attribute value: :no
            ((n = :one))                  | redundant parentheses
            n = n                         | must be distinct
            n < :yes                      | operand type: BOOL
            n BETWEEN :two AND :one       | upper bound to be greater
            n BETWEEN :one AND :s         | same data type
            begins_with(s, :one)          | operand type: N
            attribute_type(n, :s)         | Invalid attribute type name
            attribute_exists(:s)          | requires a document path
            attribute_exists(n) = :yes    | not allowed to be used this way
            size(s)                       | not allowed to be used this way
            SIZE(s) = :one                | Invalid function name
            contains(s)                   | number of operands: 1
            n = 1                         | Syntax error; token: "1"
            n + :one = :two               | Syntax error
            _n = :one                     | Syntax error
            l[9999999999] = :one          | List index is not within
            """)
    void refusedConditions(String text, String message) {
        assertThatThrownBy(() -> parser.condition("FilterExpression", text))
                .isInstanceOf(ExpressionException.class)
                .hasMessageStartingWith("Invalid FilterExpression: ")
                .hasMessageContaining(message);
    }

    @Test
    void everyActionSeesTheItemAsItWas() {
        assertThat(update("SET n = :two, t = n + :one, l[1] = :s, l[9] = s, l[7] = face REMOVE l[0], l[3]"))
                .containsEntry("n", fromN("2"))
                .containsEntry("t", fromN("2"))
                .containsEntry("l", list("ro", "c", "😀", "roof"));
    }

    @Test
    void setsAndCountersStartFromNothingAndAnEmptySetGoes() {
        assertThat(
                        update(
                                "ADD fresh :two, m.x :one DELETE ns :ns, gone :ns SET k = list_append(if_not_exists(k, :l), :l)"))
                .containsEntry("fresh", fromN("2"))
                .containsEntry("m", fromM(Map.of("x", fromN("3"))))
                .containsEntry("k", list("z", "z"))
                .doesNotContainKeys("ns", "gone");
        assertThat(update("ADD ns :ns")).isEqualTo(ITEM);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SET n = :one SET s = :s       | can only be used once
            SET m.x = :one REMOVE m       | path one: [m, x], path two: [m]
            SET m.x = :one, m[0] = :one   | conflict with each other
            SET n = n + :one + :one       | Syntax error
            SET n = n + :s                | operand type: S
            SET n = size(s)               | Invalid function name
            ADD s :s                      | operand type: STRING
            DELETE n :one                 | operand type: NUMBER
            SET n = gone + :one           | does not exist in the item
            SET n = s - :one              | incorrect data type
            ADD s :ns                     | incorrect data type
            SET gone.x = :one             | invalid for update
            REMOVE s[0]                   | invalid for update
            SET n = :big + :big           | Number overflow
            SET n = :big + :one           | 38 significant digits
            """)
    void refusedUpdates(String text, String message) {
        assertThatThrownBy(() -> update(text))
                .isInstanceOf(ExpressionException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aProjectionPacksElementsAndDropsEmptyParents() {
        assertThat(new Projector<>(MODEL, parser.projection("l[2], l[0], m.gone, n, s.x")).project(ITEM))
                .isEqualTo(Map.of("l", list("a", "c"), "n", fromN("1")));
    }

    @Test
    void unusedAndMalformedAliasesAreRefused() {
        assertThatThrownBy(parser::finish).hasMessageEndingWith("unused in expressions: keys: {#dotted}");
        assertThatThrownBy(() -> new RequestParser(Map.of("#a b", "a"), null)).hasMessageContaining("invalid key");
        assertThatThrownBy(() -> new RequestParser(null, Map.of())).hasMessageContaining("must not be empty");
    }

    @Test
    void theLimitsAreExact() {
        String deepest = "NOT (".repeat(299) + "n = :one" + ")".repeat(299);
        assertThat(new ConditionEvaluator<>(MODEL).test(parser.condition("C", deepest), ITEM))
                .isFalse();
        assertThatThrownBy(() -> parser.condition("C", "NOT " + deepest)).hasMessageContaining("operator count: 301");
        assertThatThrownBy(() -> parser.condition("C", "(".repeat(4096))).hasMessageContaining("levels deep");
        assertThatThrownBy(() -> parser.condition("C", "(".repeat(4097))).hasMessageContaining("expression size: 4097");
        assertThat(parser.condition("C", "n IN (:s" + ",:s".repeat(99) + ")").operands())
                .hasSize(101);
        assertThatThrownBy(() -> parser.condition("C", "n IN (:s" + ",:s".repeat(100) + ")"))
                .hasMessageContaining("operands: 101");
        assertThat(parser.projection("m" + ".m".repeat(31))).hasSize(1);
        assertThatThrownBy(() -> parser.projection("m" + ".m".repeat(32))).hasMessageContaining("nesting levels: 33");
    }
}
