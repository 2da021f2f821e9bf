package dev.dynamogen.spi.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.spi.format.IsoFormat;
import dev.dynamogen.spi.format.NumberAsString;
import dev.dynamogen.spi.format.NumericFormat;
import dev.dynamogen.spi.format.StringFormat;
import dev.dynamogen.spi.schema.KeyTemplate;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Damaged text gives a value or a {@link MappingException}, and what is read can be stored and read again. */
class ParserFuzzTest {
    private static final String ALPHABET = "0123456789+-.:ETZez #/[]P\u0661\ud83d";
    private static final Map<String, TextCodec<?>> SAMPLES = Map.ofEntries(
            Map.entry("2024-02-29T23:59:59.123456789+01:00", TextCodecs.INSTANT),
            Map.entry("+10000-01-01T00:00:00Z", new TextCodec<Instant>(IsoFormat.INSTANT.enhancedClient())),
            Map.entry("2024-02-29", new TextCodec<LocalDate>(IsoFormat.LOCAL_DATE)),
            Map.entry("2024-02-29T03:04:05", new TextCodec<LocalDateTime>(IsoFormat.LOCAL_DATE_TIME)),
            Map.entry("2024-01-02T03:04+01:00[Europe/Paris]", new TextCodec<ZonedDateTime>(IsoFormat.ZONED_DATE_TIME)),
            Map.entry("2024", new TextCodec<Year>(IsoFormat.YEAR)),
            Map.entry("P1Y2M3D", new TextCodec<Period>(StringFormat.PERIOD)),
            Map.entry("2024-02-29 03+01", TextCodecs.pattern("uuuu-MM-dd HHX", OffsetDateTime::from)),
            Map.entry("-9223372036854775807.5", TextCodecs.DURATION),
            Map.entry("31556889864403199", TextCodecs.EPOCH_SECONDS),
            Map.entry("9223372036854775807", TextCodecs.LONG),
            Map.entry("127", TextCodecs.BYTE),
            Map.entry("-1.25E+10", TextCodecs.FLOAT),
            Map.entry("12345.678901234", TextCodecs.DOUBLE),
            Map.entry("1E+2147483647", TextCodecs.BIG_INTEGER),
            Map.entry("1.50E-2147483640", new TextCodec<>(new NumberAsString(NumericFormat.BIG_DECIMAL))),
            Map.entry("zh-Hant-TW", new TextCodec<Locale>(StringFormat.LOCALE)));

    @Property(seed = "20270101", tries = 400)
    void damagedValues(@ForAll long seed) {
        SAMPLES.forEach((sample, codec) -> check(codec, damage(sample, new Random(seed))));
    }

    private static <V> void check(TextCodec<V> codec, String text) {
        V value;
        String again;
        try {
            value = codec.parse(text);
            again = codec.format(value);
        } catch (MappingException e) {
            assertThat(e.getMessage()).startsWith("Expected ");
            return;
        }
        assertThat(codec.parse(again))
                .as(text)
                .isEqualTo(
                        codec.equals(TextCodecs.EPOCH_SECONDS) || codec.equals(TextCodecs.EPOCH_MILLIS)
                                ? codec.asStored(value)
                                : value);
    }

    @Property(seed = "20270101", tries = 3000)
    void theQuickInstantParserAgreesWithTheJdks(@ForAll long seed) {
        String text = damage("2024-02-29T23:59:59.123456789+01:00", new Random(seed));
        Instant expected;
        try {
            expected = OffsetDateTime.parse(text).toInstant();
        } catch (DateTimeException e) {
            return;
        }
        if (text.matches("\\d{4}-.{11}:\\d\\d(\\.\\d+)?([Zz]|[+-]\\d\\d:\\d\\d)")) {
            assertThat(TextCodecs.INSTANT.parse(text)).isEqualTo(expected);
        }
    }

    @Property(seed = "20270101", tries = 3000)
    void damagedTemplatesAndKeys(@ForAll long seed) {
        Random random = new Random(seed);
        KeyTemplate template;
        try {
            template = KeyTemplate.of(damage("o#{a}#{n:3}/{b}", random));
        } catch (IllegalArgumentException e) {
            assertThat(e)
                    .isExactlyInstanceOf(IllegalArgumentException.class)
                    .hasMessageMatching("(?s).*[{}].*|.*(delimiter|empty|Unicode|surrogate).*");
            return;
        }
        TemplateCodec codec = TemplateCodec.sortKey("SK", template);
        String key = damage("o#x#007/y", random);
        try {
            String[] parts = codec.read(MapReader.at(AttributeValue.fromS(key)));
            assertThat(codec.key(parts).s()).isEqualTo(key);
        } catch (MappingException e) {
            assertThat(e.expected()).containsAnyOf("a key", "Unicode");
        }
    }

    private static String damage(String sample, Random random) {
        StringBuilder text = new StringBuilder(sample);
        for (int edits = random.nextInt(4); edits > 0 && !text.isEmpty(); edits--) {
            int at = random.nextInt(text.length());
            char c = ALPHABET.charAt(random.nextInt(ALPHABET.length()));
            switch (random.nextInt(7)) {
                case 0 -> text.setLength(at);
                case 1, 2 -> text.deleteCharAt(at);
                case 3, 4 -> text.insert(at, c);
                default -> text.setCharAt(at, c);
            }
        }
        return text.toString();
    }
}
