package dev.dynamogen.spi.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.IsoFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class TimesTest {
    private static final Instant TIME = Instant.parse("2024-01-02T03:04:05.100Z");

    @Test
    void anInstantHasNineFractionDigits() {
        assertThat(TextCodecs.INSTANT.format(TIME)).isEqualTo("2024-01-02T03:04:05.100000000Z");
        assertThat(TextCodecs.INSTANT.format(Instant.parse("0000-01-01T00:00:00Z")))
                .isEqualTo("0000-01-01T00:00:00.000000000Z");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-01-02T03:04:05.1Z",
                "2024-01-02t03:04:05.100z",
                "2024-01-02 12:04:05.1+09:00",
                "2024-01-01T03:05:05.1-23:59",
                "2024-01-02T03:04:05.1000000009-00:00"
            })
    void everyRfc3339FormIsRead(String text) {
        assertThat(TextCodecs.INSTANT.parse(text)).isEqualTo(TIME);
    }

    @Test
    void aLeapSecondReadsAsTheSecondBefore() {
        assertThat(TextCodecs.INSTANT.parse("2016-12-31T23:59:60Z")).isEqualTo("2016-12-31T23:59:59Z");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-01-02T03:04Z",
                "2024-01-02T03:04:05",
                "2024-02-30T03:04:05Z",
                "2024-01-02T03:04:05.Z",
                "2024-01-02T03:04:05.1",
                "2024-01-02T03:04:05Zx",
                ""
            })
    void otherTextIsNoInstant(String text) {
        assertThatThrownBy(() -> TextCodecs.INSTANT.parse(text))
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("RFC 3339");
    }

    @Test
    void yearsThatWouldNotSortAreRefusedButServeAsBounds() {
        assertThatThrownBy(() -> TextCodecs.INSTANT.format(Instant.MAX)).hasMessageContaining("ENHANCED_CLIENT");
        assertThatThrownBy(() -> new TextCodec<LocalDate>(IsoFormat.LOCAL_DATE).format(LocalDate.MIN))
                .hasMessageContaining("ENHANCED_CLIENT");
        assertThat(TextCodecs.INSTANT.format(TIME))
                .isStrictlyBetween(bound(TextCodecs.INSTANT, Instant.MIN), bound(TextCodecs.INSTANT, Instant.MAX));
        assertThat(new TextCodec<Instant>(IsoFormat.INSTANT.enhancedClient()).parse(Instant.MAX.toString()))
                .isEqualTo(Instant.MAX);
    }

    @Test
    void aBoundThatIsFinerThanTheStoredFormLiesBetweenItsNeighbours() {
        TextCodec<Instant> seconds = TextCodecs.pattern("yyyy-MM-dd HH:mm:ss", Instant::from);
        assertThat(bound(seconds, TIME)).isStrictlyBetween("2024-01-02 03:04:05", "2024-01-02 03:04:06");
        assertThat(bound(seconds, Instant.MAX)).isGreaterThan("9999-12-31 23:59:59");
        assertThat(bound(TextCodecs.EPOCH_SECONDS, TIME)).isEqualTo("1704164645.1");
        assertThat(bound(TextCodecs.EPOCH_MILLIS, Instant.EPOCH.minusNanos(1))).isEqualTo("-0.000001");
    }

    @ParameterizedTest
    @CsvSource({
        "yyyy,2024-01-01T00:00:00Z",
        "yyyy-MM,2024-01-01T00:00:00Z",
        "yyyyMMddHH,2024-01-02T03:00:00Z",
        "uuuu-DDD,2024-01-02T00:00:00Z",
        "d MMM yyyy hh:mm a,2024-01-02T03:04:00Z",
        "yyyy-MM-dd'T'HH:mm:ss.SSSXXX,2024-01-02T03:04:05.100Z"
    })
    void fieldsThatAPatternLacksReadAsTheirStart(String pattern, Instant read) {
        TextCodec<Instant> codec = TextCodecs.pattern(pattern, Instant::from);
        assertThat(codec.parse(codec.format(TIME))).isEqualTo(read);
    }

    @Test
    void aPatternWithNoZoneKeepsTheInstant() {
        TextCodec<OffsetDateTime> codec = TextCodecs.pattern("yyyy-MM-dd HH:mm", OffsetDateTime::from);
        assertThat(codec.format(OffsetDateTime.parse("2024-01-02T12:04+09:00"))).isEqualTo("2024-01-02 03:04");
    }

    @Test
    void aPatternRefusesADayThatDoesNotExist() {
        assertThatThrownBy(
                        () -> TextCodecs.pattern("dd.MM.yyyy", LocalDate::from).parse("30.02.2024"))
                .isInstanceOf(MappingException.class);
    }

    @ParameterizedTest
    @CsvSource({"0.01,PT0.01S", "-1.5,PT-1.5S", "1E+2,PT100S", "1E-9,PT0.000000001S"})
    void aDurationIsReadAsADecimal(String stored, Duration value) {
        assertThat(TextCodecs.DURATION.parse(stored)).isEqualTo(value);
    }

    @Test
    void aTwoDigitYearMustBeOfThisCentury() {
        TextCodec<LocalDate> codec = TextCodecs.pattern("dd/MM/yy", LocalDate::from);
        assertThat(codec.format(LocalDate.of(2024, 1, 2))).isEqualTo("02/01/24");
        assertThatThrownBy(() -> codec.format(LocalDate.of(1999, 1, 2))).hasMessageContaining("2000 to 2099");
    }

    private static String bound(TextCodec<Instant> codec, Instant time) {
        AttributeValue bound = codec.toBound(time);
        return codec.storedType() == StoredType.S ? bound.s() : bound.n();
    }
}
