package dev.dynamogen.spi.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.value.ItemSize;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class LimitsTest {
    private static final ItemCodec<Map<String, AttributeValue>> RAW = ItemCodec.raw();

    @Test
    void anItemMayBeExactlyAsLargeAsDynamoDbAllows() {
        String fits = "é".repeat(204_799) + "a";
        assertThat(RAW.encode(Map.of("a", AttributeValue.fromS(fits)))).containsOnlyKeys("a");
        assertThatThrownBy(() -> RAW.encode(Map.of("a", AttributeValue.fromS(fits + "a"))))
                .hasMessage(
                        "Expected an item of at most 409600 bytes, got 409601 bytes; that is DynamoDB's limit, so split the item or keep its large values elsewhere");
    }

    @Test
    void aValueMayLieAtLevel32AndNoDeeper() {
        assertThat(RAW.encode(nested(31, AttributeValue.fromS("x")))).isEqualTo(nested(31, AttributeValue.fromS("x")));
        assertThat(RAW.encode(nested(31, AttributeValue.fromL(List.of())))).hasSize(1);
        assertThatThrownBy(() -> RAW.encode(nested(32, AttributeValue.fromS("x"))))
                .hasMessageContaining("32 levels");
        assertThatThrownBy(() -> RAW.encode(nested(100_000, AttributeValue.fromS("x"))))
                .hasMessageContaining("32 levels");
    }

    private static Map<String, AttributeValue> nested(int lists, AttributeValue leaf) {
        AttributeValue value = leaf;
        for (int i = 0; i < lists; i++) {
            value = AttributeValue.fromL(List.of(value));
        }
        return Map.of("a", value);
    }

    @Test
    void keysAreMeasuredInBytes() {
        ValueCodec<String> sortKey = KeyCodec.sortKey(Scalars.string());
        assertThat(sortKey.toValue("é".repeat(512)).s()).hasSize(512);
        assertThatThrownBy(() -> sortKey.toValue("é".repeat(513)))
                .hasMessage("Expected a key of 1 to 1024 bytes, got 1026 bytes");
        assertThatThrownBy(() -> KeyCodec.partitionKey(Scalars.bytes()).toValue(new byte[0]))
                .hasMessageContaining("an empty one");
    }

    @Test
    void setMembersThatDynamoDbHoldsEqualAreRefused() {
        assertThatThrownBy(() -> SetCodec.ofSet(TextCodecs.BIG_DECIMAL)
                        .toValue(Set.of(new BigDecimal("1.0"), new BigDecimal("1.00"))))
                .hasMessageContaining("twice");
        assertThatThrownBy(() -> SetCodec.ofSet(TextCodecs.DOUBLE).toValue(new HashSet<>(List.of(0.0, -0.0))))
                .hasMessageContaining("twice");
        assertThatThrownBy(() -> SetCodec.ofList(Scalars.bytes()).toValue(List.of(new byte[] {1}, new byte[] {1})))
                .hasMessageContaining("twice");
        List<Integer> many = IntStream.range(0, 21).map(i -> i % 20).boxed().toList();
        assertThatThrownBy(() -> SetCodec.ofList(TextCodecs.INT).toValue(many)).hasMessageContaining("\"0\" twice");
    }

    @Test
    void mapKeysMustStayApartAndNotBeEmpty() {
        var byDay = new MapCodec<>(TextCodecs.pattern("yyyy-MM-dd", Instant::from), Scalars.string());
        assertThatThrownBy(() -> byDay.toValue(Map.of(Instant.EPOCH, "a", Instant.EPOCH.plusSeconds(1), "b")))
                .hasMessageContaining("twice");
        assertThatThrownBy(() -> new MapCodec<>(Scalars.string(), Scalars.string()).toValue(Map.of("", "a")))
                .hasMessageContaining("an empty one");
    }

    @Test
    void halfASurrogatePairIsRefused() {
        assertThat(Scalars.string().toValue("a\uD83D\uDE00").s()).isEqualTo("a\uD83D\uDE00");
        assertThatThrownBy(() -> Scalars.string().toValue("a\uD83D")).hasMessageContaining("surrogate");
        assertThatThrownBy(() -> Scalars.string().toValue("\uD83D\uDE00\uDE00")).hasMessageContaining("at index 2");
    }

    @Test
    void aLargeEncodedItemIsAnOrdinaryMap() {
        Map<String, AttributeValue> item = IntStream.range(0, 100)
                .boxed()
                .collect(Collectors.toMap(i -> "a" + i, i -> AttributeValue.fromN(i.toString())));
        Map<String, AttributeValue> encoded = RAW.encode(item);
        assertThat(item).isEqualTo(encoded).hasSameHashCodeAs(encoded);
        assertThat(encoded).doesNotContainKey("b");
    }

    @Test
    void theBoundOfAnEncodedItemIsNoLessThanItsSize() {
        AttributeValue digits = AttributeValue.fromN("-" + "9".repeat(37) + ".9");
        Map<String, AttributeValue> item = Map.of(
                "\u20ac",
                AttributeValue.fromM(Map.of(
                        "\u20ac",
                        digits,
                        "s",
                        AttributeValue.fromNs(List.of("-1.1")),
                        "l",
                        AttributeValue.fromL(List.of(digits)))));
        assertThat(CodecSupport.sizeBound(RAW.encode(item))).isGreaterThanOrEqualTo(ItemSize.of(item));
        assertThat(CodecSupport.sizeBound(item)).isEqualTo(ItemSize.of(item));
    }
}
