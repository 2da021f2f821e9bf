package dev.dynamogen.spi.format;

import dev.dynamogen.spi.schema.NumberRange;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;

/** Durations as seconds, and instants as seconds or milliseconds since the epoch. */
final class TimeCounts {
    private static final int NANO_DIGITS = 9;

    private TimeCounts() {}

    static BigDecimal seconds(long whole, int nanos) {
        return BigDecimal.valueOf(whole).add(BigDecimal.valueOf(nanos, NANO_DIGITS));
    }

    static String format(Duration value) {
        return value.getNano() == 0
                ? Long.toString(value.getSeconds())
                : seconds(value.getSeconds(), value.getNano()).toPlainString();
    }

    static Duration duration(BigDecimal total, String text) {
        BigDecimal seconds = total.setScale(0, RoundingMode.FLOOR);
        try {
            return Duration.ofSeconds(
                    seconds.longValueExact(),
                    total.subtract(seconds).movePointRight(NANO_DIGITS).longValueExact());
        } catch (ArithmeticException e) {
            throw new FormatException("seconds that fit a Duration", FormatException.shorten(text), "", e);
        }
    }

    static long millis(Instant value) {
        try {
            return value.toEpochMilli();
        } catch (ArithmeticException e) {
            throw new FormatException("an instant whose epoch milliseconds fit a long", value.toString(), "", e);
        }
    }

    static Instant instant(String text, boolean millis) {
        if (ExactNumbers.isPlainWhole(text)) {
            return millis
                    ? Instant.ofEpochMilli(ExactNumbers.parseLong(text, Long.MIN_VALUE, Long.MAX_VALUE))
                    : Instant.ofEpochSecond(
                            ExactNumbers.parseLong(text, Instant.MIN.getEpochSecond(), Instant.MAX.getEpochSecond()));
        }
        BigDecimal seconds = millis
                ? ExactNumbers.floor(text, 6, NumberRange.EPOCH_MILLIS).movePointLeft(3)
                : ExactNumbers.floor(text, NANO_DIGITS, NumberRange.EPOCH_SECONDS);
        return Instant.EPOCH.plus(duration(seconds, text));
    }
}
