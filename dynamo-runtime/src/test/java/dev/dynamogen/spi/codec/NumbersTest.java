package dev.dynamogen.spi.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Decimals;
import dev.dynamogen.spi.format.NumberAsString;
import dev.dynamogen.spi.format.NumericFormat;
import dev.dynamogen.spi.schema.NumberRange;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({"1.0,1", "1E+2,100", "-0,0", "0E+999999999,0", "-2147483648,-2147483648", "+7,7", "00012,12"})
    void wholeNumbersAreReadInAnySpelling(String stored, int value) {
        assertThat(TextCodecs.INT.parse(stored)).isEqualTo(value);
        assertThat(TextCodecs.BIG_INTEGER.parse(stored)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5",
                "2147483648",
                "-2147483649",
                "1E+999999999",
                "1E-999999999",
                "",
                "-",
                " 12",
                "\u0661",
                "1d",
                "NaN"
            })
    void whatIsNoIntIsRefused(String stored) {
        assertThatThrownBy(() -> TextCodecs.INT.parse(stored)).isInstanceOf(MappingException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.5E+38", "1E+100", "-1E+100"})
    void whatDoesNotFitAFloatIsRefused(String stored) {
        assertThatThrownBy(() -> TextCodecs.FLOAT.parse(stored)).hasMessageContaining("fits a float");
    }

    @Test
    void aFloatOrDoubleReadsAnySumInItsRangeRounded() {
        assertThat(TextCodecs.DOUBLE.parse("100.30000000000000004")).isEqualTo(100.3);
        assertThat(TextCodecs.DOUBLE.parse("1.9999999999999998E23")).isEqualTo(Double.parseDouble("2e23"));
        assertThat(TextCodecs.DOUBLE.parse("9007199254740993")).isEqualTo(0x1p53);
        assertThat(TextCodecs.FLOAT.parse("16777217")).isEqualTo(0x1p24f);
        assertThat(TextCodecs.FLOAT.parse("1E-100")).isZero();
        assertThatThrownBy(() -> KeyCodec.partitionKey(TextCodecs.SHORTEST_DOUBLE)
                        .fromValue(AttributeValue.fromN("9007199254740993")))
                .hasMessageContaining("second row");
    }

    @Test
    void theEndsOfEachRangeAreReadAndStoredAgain() {
        Stream.of(
                        TextCodecs.BYTE,
                        TextCodecs.SHORT,
                        TextCodecs.INT,
                        TextCodecs.LONG,
                        TextCodecs.FLOAT,
                        TextCodecs.DOUBLE,
                        TextCodecs.DURATION,
                        TextCodecs.EPOCH_SECONDS,
                        TextCodecs.EPOCH_MILLIS,
                        TextCodecs.EXPIRY_SECONDS)
                .forEach(NumbersTest::assertReadsItsRange);
    }

    private static <V> void assertReadsItsRange(TextCodec<V> codec) {
        NumberRange range = codec.range();
        for (BigDecimal end : List.of(range.lowest(), range.highest())) {
            assertThat(range.holds(new BigDecimal(codec.format(codec.parse(end.toString())))))
                    .as("%s", end)
                    .isTrue();
            assertThatThrownBy(() -> codec.format(
                            codec.parse(end.multiply(BigDecimal.TEN).toString())))
                    .isInstanceOf(MappingException.class);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2e23,2.0E23",
        "1e23,1.0E23",
        "5.684341886080802E-14,5.684341886080802E-14",
        "21.5,21.5",
        "-0.07,-0.07",
        "3,3.0",
        "1e7,1.0E7"
    })
    void aDoubleKeyHasItsShortestTextOnEveryJdk(double value, String text) {
        assertThat(TextCodecs.SHORTEST_DOUBLE.format(value)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.NEGATIVE_INFINITY, 1e126, 1e-131, Double.MIN_VALUE})
    void doublesThatDynamoDbLacksAreRefused(double value) {
        assertThatThrownBy(() -> TextCodecs.DOUBLE.toValue(value)).isInstanceOf(MappingException.class);
    }

    @Test
    void trailingZerosDoNotCountAsDigits() {
        assertThat(TextCodecs.BIG_INTEGER.format(BigInteger.TEN.pow(60))).isEqualTo("1E+60");
        assertThatThrownBy(() ->
                        TextCodecs.BIG_INTEGER.format(BigInteger.TEN.pow(39).add(BigInteger.ONE)))
                .hasMessageContaining("38 digits");
    }

    @Test
    void aNumberStoredAsAStringHasNoLimitOfDigits() {
        BigDecimal precise = new BigDecimal("0." + "1".repeat(60));
        TextCodec<BigDecimal> codec = new TextCodec<>(new NumberAsString(NumericFormat.BIG_DECIMAL));
        assertThat(codec.fromValue(codec.toValue(precise))).isEqualTo(precise);
    }

    @Property(seed = "20270101", tries = 3000)
    void doublesSurviveDynamoDbsSpelling(@ForAll long bits, @ForAll int hundredths) {
        for (double value : new double[] {Double.longBitsToDouble(bits), hundredths / 100.0, (double) bits}) {
            if (Math.abs(value) >= 1e-130 && Math.abs(value) < 1e126) {
                String text = TextCodecs.DOUBLE.format(value);
                assertThat(TextCodecs.DOUBLE.parse(text)).isEqualTo(value);
                assertThat(TextCodecs.DOUBLE.parse(TextCodecs.SHORTEST_DOUBLE.format(value)))
                        .isEqualTo(value);
                assertThat(TextCodecs.DOUBLE.parse(Decimals.format(Decimals.parse(text))))
                        .isEqualTo(value);
            }
        }
    }

    @Property(seed = "20270101", tries = 3000)
    void floatsSurviveDynamoDbsSpelling(@ForAll int bits) {
        float value = Float.intBitsToFloat(bits);
        if (Float.isFinite(value) && value != 0) {
            assertThat(TextCodecs.FLOAT.parse(Decimals.format(Decimals.parse(TextCodecs.FLOAT.format(value)))))
                    .isEqualTo(value);
        }
    }
}
