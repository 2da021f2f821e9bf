package dev.dynamogen.spi.codec;

import dev.dynamogen.spi.format.IsoFormat;
import dev.dynamogen.spi.format.NumericFormat;
import dev.dynamogen.spi.format.PatternFormat;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;

/** Codecs of formats, each with the Java type that the generator pairs it with. */
final class TextCodecs {
    static final TextCodec<Byte> BYTE = new TextCodec<>(NumericFormat.BYTE);
    static final TextCodec<Short> SHORT = new TextCodec<>(NumericFormat.SHORT);
    static final TextCodec<Integer> INT = new TextCodec<>(NumericFormat.INT);
    static final TextCodec<Long> LONG = new TextCodec<>(NumericFormat.LONG);
    static final TextCodec<BigInteger> BIG_INTEGER = new TextCodec<>(NumericFormat.BIG_INTEGER);
    static final TextCodec<Float> FLOAT = new TextCodec<>(NumericFormat.FLOAT);
    static final TextCodec<Double> DOUBLE = new TextCodec<>(NumericFormat.DOUBLE);
    static final TextCodec<BigDecimal> BIG_DECIMAL = new TextCodec<>(NumericFormat.BIG_DECIMAL);
    static final TextCodec<Duration> DURATION = new TextCodec<>(NumericFormat.DURATION);
    static final TextCodec<Double> SHORTEST_DOUBLE = new TextCodec<>(NumericFormat.SHORTEST_DOUBLE);
    static final TextCodec<Instant> EPOCH_SECONDS = new TextCodec<>(NumericFormat.EPOCH_SECONDS);
    static final TextCodec<Instant> EPOCH_MILLIS = new TextCodec<>(NumericFormat.EPOCH_MILLIS);
    static final TextCodec<Long> EXPIRY_SECONDS = new TextCodec<>(NumericFormat.EXPIRY_SECONDS);
    static final TextCodec<Instant> INSTANT = new TextCodec<>(IsoFormat.INSTANT);

    private TextCodecs() {}

    static <V extends TemporalAccessor> TextCodec<V> pattern(String pattern, TemporalQuery<V> query) {
        return new TextCodec<>(new PatternFormat<>(pattern, query));
    }
}
