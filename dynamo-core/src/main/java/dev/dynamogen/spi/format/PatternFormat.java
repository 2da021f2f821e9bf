package dev.dynamogen.spi.format;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Locale;

/** A date or time in a pattern. A pattern with no zone holds UTC. */
public final class PatternFormat<V extends TemporalAccessor> implements TextFormat<V> {
    private final String pattern;
    private final DateTimeFormatter formatter;
    private final TemporalQuery<V> query;
    private final boolean zoned;
    private final int firstYear;
    private final int lastYear;

    public PatternFormat(String pattern, TemporalQuery<V> query) {
        this.pattern = pattern;
        this.query = query;
        // Strict, or the 30th of February would quietly read as the 28th; strictness asks for the era of 'yyyy'.
        this.formatter = new DateTimeFormatterBuilder()
                .appendPattern(pattern)
                .parseDefaulting(ChronoField.ERA, 1)
                .toFormatter(Locale.ROOT)
                .withResolverStyle(ResolverStyle.STRICT);
        String letters = pattern.replaceAll("'[^']*'", " ");
        this.zoned = letters.chars().anyMatch(letter -> "VvzOXxZ".indexOf(letter) >= 0);
        // Two digits are read as a year of this century.
        boolean twoDigits = letters.matches("(?s)[^yuY]*(yy|uu|YY)[^yuY]*");
        this.firstYear = twoDigits ? 2000 : 1;
        this.lastYear = twoDigits ? 2099 : IsoFormat.LAST_YEAR;
    }

    @Override
    public String format(V value) {
        if (side(value) != 0) {
            throw new FormatException("a year from " + firstYear + " to " + lastYear, value.toString());
        }
        try {
            return formatter.format(printable(value));
        } catch (DateTimeException e) {
            throw new FormatException("a value that fits the pattern " + pattern, value.toString(), "", e);
        }
    }

    @Override
    public String formatBound(V value) {
        int side = side(value);
        if (side != 0) {
            return side < 0 ? BEFORE_ALL : JUST_ABOVE;
        }
        return survives(value) ? format(value) : format(value) + JUST_ABOVE;
    }

    /** Whether the value is before (negative), after (positive) or within the years that patterns can print. */
    private int side(V value) {
        TemporalAccessor printable;
        try {
            printable = printable(value);
        } catch (DateTimeException beyondEveryYear) {
            return Long.signum(value.getLong(ChronoField.INSTANT_SECONDS));
        }
        int year = printable.isSupported(ChronoField.YEAR) ? printable.get(ChronoField.YEAR) : firstYear;
        return IsoFormat.side(year, firstYear, lastYear);
    }

    private TemporalAccessor printable(V value) {
        if (value instanceof Instant
                || (!zoned && (value instanceof ZonedDateTime || value instanceof OffsetDateTime))) {
            return Instant.from(value).atZone(ZoneOffset.UTC);
        }
        if (value instanceof OffsetTime time && !zoned) {
            return time.withOffsetSameInstant(ZoneOffset.UTC);
        }
        return value instanceof OffsetDateTime time ? time.toZonedDateTime() : value;
    }

    @Override
    public V parse(String text) {
        try {
            return query.queryFrom(PartialTime.complete(formatter.parse(text)));
        } catch (DateTimeException | ArithmeticException e) {
            throw FormatException.unreadable("a time in the pattern " + pattern, text, e);
        }
    }

    @Override
    public boolean survives(V value) {
        return parse(format(value)).equals(value);
    }
}
