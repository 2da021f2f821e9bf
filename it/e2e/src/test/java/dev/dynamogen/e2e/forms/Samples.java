package dev.dynamogen.e2e.forms;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Currency;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;

/** Random values for {@link Sample}, from the whole range of each form. */
final class Samples {
    private static final long FIRST_SECOND =
            Instant.parse("0001-01-02T00:00:00Z").getEpochSecond();
    private static final long LAST_SECOND =
            Instant.parse("9999-12-30T00:00:00Z").getEpochSecond();
    private static final int[] CHARACTERS =
            "aZ0 \"\\\n\0#é\u07ff\uffee😀".codePoints().toArray();

    private final Random random;

    Samples(long seed) {
        random = new Random(seed);
    }

    Sample sample() {
        Instant time = instant();
        return new Sample(
                "k" + text(),
                orNull(text()),
                random.nextInt(),
                random.nextLong(),
                (float) (random.nextGaussian() * Math.pow(10, random.nextInt(-30, 30))),
                measure(),
                random.nextBoolean(),
                new BigInteger(120, random),
                decimal(),
                SdkBytes.fromUtf8String(text()),
                new UUID(random.nextLong(), random.nextLong()),
                Currency.getInstance("SEK"),
                color(),
                time,
                Instant.ofEpochMilli(random.nextLong()),
                LocalDate.ofInstant(time, ZoneOffset.UTC),
                LocalDateTime.ofInstant(instant(), ZoneOffset.UTC),
                time.atOffset(ZoneOffset.ofHours(random.nextInt(-18, 19))),
                Duration.ofSeconds(random.nextLong(), random.nextInt(1_000_000_000)),
                Optional.ofNullable(orNull(text())),
                random.nextInt(3),
                orNull(random.nextInt(9)),
                new HashSet<>(some(random::nextLong)),
                some(() -> orNull(new Sample.Line(new Sample.Code(text()), orNull(measure())))),
                Map.of(color(), new HashSet<>(some(this::text))),
                figure(3));
    }

    String text() {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(6), 0, CHARACTERS.length).forEach(i -> text.appendCodePoint(CHARACTERS[i]));
        return text.toString();
    }

    double measure() {
        return random.nextBoolean()
                ? random.nextInt(100_000) / 100.0
                : random.nextGaussian() * Math.pow(10, random.nextInt(-100, 100));
    }

    BigDecimal decimal() {
        return new BigDecimal(new BigInteger(random.nextInt(1, 120), random), random.nextInt(-50, 50))
                .multiply(BigDecimal.valueOf(random.nextBoolean() ? 1 : -1));
    }

    /** Half of them fall in one second, where fractions of different lengths meet. */
    Instant instant() {
        int unit = (int) Math.pow(1000, random.nextInt(4));
        return Instant.ofEpochSecond(
                random.nextBoolean() ? 1_700_000_000 : random.nextLong(FIRST_SECOND, LAST_SECOND),
                random.nextInt(1_000_000_000) / unit * (long) unit);
    }

    private Color color() {
        return random.nextBoolean() ? Color.RED : Color.GREEN;
    }

    private Figure figure(int depth) {
        return depth == 0 || random.nextBoolean()
                ? new Figure.Circle(random.nextInt())
                : new Figure.Group(some(() -> figure(depth - 1)));
    }

    private <V> @Nullable V orNull(V value) {
        return random.nextInt(3) == 0 ? null : value;
    }

    private <V extends @Nullable Object> List<V> some(Supplier<V> value) {
        return Stream.generate(value).limit(random.nextInt(4)).toList();
    }
}
