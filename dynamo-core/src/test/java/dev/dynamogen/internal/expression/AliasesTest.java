package dev.dynamogen.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.StoredType;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AliasesTest {
    private final Aliases<String> aliases = new Aliases<>(StoredType::name);

    @Test
    void noNameOrValueEverEntersTheExpression() {
        Path odd = Path.of("a.b) OR (x").field("size").element(2);
        Condition<String> either = Condition.compare(odd, Comparison.LT, ":v9")
                .or(new Condition.HasType<>(Path.of("size"), StoredType.NULL));

        assertThat(aliases.condition(either.and(either.negate())))
                .isEqualTo(
                        "(#n0.#n1[2] < :v0 OR attribute_type(#n1, :v1)) AND NOT (#n0.#n1[2] < :v2 OR attribute_type(#n1, :v3))");
        assertThat(aliases.names()).isEqualTo(Map.of("#n0", "a.b) OR (x", "#n1", "size"));
        assertThat(aliases.values()).containsEntry(":v0", ":v9").containsEntry(":v1", "NULL");
    }

    @Test
    void updateActionsAreGroupedByKeyword() {
        List<UpdateAction<String>> actions = List.of(
                UpdateAction.assign(Path.of("a"), "1"),
                new UpdateAction.Remove<>(Path.of("b")),
                UpdateAction.assign(Path.of("c"), "2"),
                new UpdateAction.Add<>(Path.of("d"), "3"));

        assertThat(aliases.update(actions)).isEqualTo("SET #n0=:v0,#n2=:v1 REMOVE #n1 ADD #n3 :v2");
    }

    @Test
    void briefAliasesFitFiveHundredAttributesIntoOneUpdate() {
        Aliases<String> brief = new Aliases<>(StoredType::name, true);

        String text = brief.update(IntStream.range(0, 500)
                .mapToObj(i -> UpdateAction.assign(Path.of("name" + i), "value" + i))
                .toList());

        assertThat(text).startsWith("SET #0=:0,#1=:1,").hasSizeLessThanOrEqualTo(Limits.EXPRESSION_BYTES);
        assertThat(brief.names()).hasSize(500);
        assertThat(brief.values()).hasSize(500);
    }
}
