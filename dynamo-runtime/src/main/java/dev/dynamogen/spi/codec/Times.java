package dev.dynamogen.spi.codec;

import dev.dynamogen.spi.format.IsoFormat;
import dev.dynamogen.spi.format.NumericFormat;
import dev.dynamogen.spi.format.PatternFormat;
import java.time.Instant;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;

/** Codecs of dates and times. Forms that promise to sort refuse years outside 0 to 9999, whose text would not. */
public final class Times {
    private Times() {}

    /** {@code S}: RFC 3339 in UTC with nine fraction digits. Any RFC 3339 form is read. */
    public static TextCodec<Instant> instant() {
        return InstantCodec.INSTANCE;
    }

    /** {@code N}: seconds since the epoch. */
    public static TextCodec<Instant> epochSeconds() {
        return NumberCodec.of(NumericFormat.EPOCH_SECONDS);
    }

    /** {@code N}: milliseconds since the epoch. */
    public static TextCodec<Instant> epochMillis() {
        return NumberCodec.of(NumericFormat.EPOCH_MILLIS);
    }

    /** {@code N}: a time to live in epoch seconds, of which a fraction is dropped. */
    public static TextCodec<Long> expirySeconds() {
        return NumberCodec.of(NumericFormat.EXPIRY_SECONDS);
    }

    /** {@code S}: any other date or time in ISO form. */
    public static <V extends TemporalAccessor> TextCodec<V> iso(Class<V> type) {
        return new FormatCodec<>(IsoFormat.of(type));
    }

    /** {@code S} as the AWS Enhanced Client writes it, in any year, read as the given default form is. */
    public static <V> TextCodec<V> enhancedClient(TextCodec<V> standard) {
        return (Object) ((FormatCodec<V>) standard).format instanceof IsoFormat iso
                ? new FormatCodec<>(iso.enhancedClient())
                : standard;
    }

    /** {@code S} in a pattern of {@link java.time.format.DateTimeFormatter}; the query is the type's {@code from} method. */
    public static <V extends TemporalAccessor> TextCodec<V> pattern(String pattern, TemporalQuery<V> query) {
        return new FormatCodec<>(new PatternFormat<>(pattern, query));
    }
}
