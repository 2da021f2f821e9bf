package dev.dynamogen.spi.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.codec.ItemCodec;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A failure names the place of the value, through every kind of codec around it. */
class FailurePathsTest {
    private static final ValueCodec<Integer> NUMERALS =
            new ConvertedCodec<Integer, String>(Scalars.string(), n -> Integer.toString(100 / n), Integer::valueOf);

    @Test
    void aWriteNamesEachMapAndListAroundTheValue() {
        var attribute = AttributeCodec.of("a", new MapCodec<>(Scalars.string(), new ListCodec<>(TextCodecs.DOUBLE)));
        assertThatThrownBy(() -> attribute.write(Map.of("b", List.of(1.0, Double.NaN)), new MapWriter(1)))
                .hasMessage("Attribute a.b[1]: expected a finite number, got NaN");
    }

    @Test
    void aConverterThatFailsInTheTestForEmptinessIsNamedToo() {
        assertThatThrownBy(() -> AttributeCodec.of("a", NUMERALS).writeUnlessEmpty(0, new MapWriter(1)))
                .hasMessageStartingWith("Attribute a: expected a value that can be converted for storing")
                .hasCauseInstanceOf(ArithmeticException.class);
    }

    @Test
    void aSetNamesTheMemberThatCannotBeRead() {
        ValueCodec<Set<Integer>> set = SetCodec.ofSet(NUMERALS);
        assertThatThrownBy(() -> set.fromValue(AttributeValue.fromSs(List.of("1", "x"))))
                .hasMessageStartingWith("Attribute [1]: expected a stored value that can be converted");
        assertThatThrownBy(() -> set.fromValue(AttributeValue.fromSs(List.of("1", "01"))))
                .hasMessage("Attribute [1]: expected elements that differ when read, got \"1\" twice");
    }

    @Test
    void aRawSetMustBeOneThatDynamoDbTakes() {
        assertThatThrownBy(() -> ItemCodec.raw().encode(Map.of("a", AttributeValue.fromSs(List.of()))))
                .hasMessageStartingWith("Attribute a: expected a set of at least one element");
        assertThatThrownBy(() -> ItemCodec.raw().encode(Map.of("a", AttributeValue.fromNs(List.of("1", "1.0")))))
                .hasMessageEndingWith("\"1.0\" twice");
        assertThatThrownBy(() -> ItemCodec.raw().encode(Map.of("a", AttributeValue.fromNs(List.of("1E+200")))))
                .hasMessageContaining("at most 38 digits");
    }

    @Test
    void aPartOfAKeyMustLoseNothingAndKeepItsSpelling() {
        KeyPart<Instant> part = new KeyPart<>("at", TextCodecs.EPOCH_SECONDS);
        assertThat(part.inTableKey(Instant.ofEpochSecond(7))).isEqualTo("7");
        assertThatThrownBy(() -> part.inTableKey(Instant.ofEpochSecond(7, 1)))
                .hasMessageStartingWith("Attribute at: expected a key that is stored without loss");
        assertThatThrownBy(() -> part.fromTableKey("07", Instant.ofEpochSecond(7)))
                .hasMessageContainingAll("Attribute at", "\"07\", which would become \"7\"", "a width in the template");
    }

    @Test
    void anInstantThatIsStoredAsANumberGetsAdvice() {
        assertThatThrownBy(() -> TextCodecs.INSTANT.fromValue(AttributeValue.fromN("7")))
                .hasMessageEndingWith("needs @UnixTime");
    }
}
