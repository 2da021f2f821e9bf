package dev.dynamogen.spi.schema;

import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.IsoFormat;
import dev.dynamogen.spi.format.NumericFormat;
import dev.dynamogen.spi.format.PatternFormat;
import dev.dynamogen.spi.format.TextFormat;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The years, months, days, hours or minutes, in UTC, that a key template sorts times into. */
public final class TimeBuckets {
    /** Begins the name of a stored form that is a pattern. */
    public static final String PATTERN = "PATTERN ";

    private static final String STORED_AS = " stored as ";
    private static final String USUAL = "INSTANT";
    private static final List<String> FIELDS = List.of("yyyy", "MM", "dd", "HH", "mm");
    private static final List<ChronoUnit> UNITS =
            List.of(ChronoUnit.YEARS, ChronoUnit.MONTHS, ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES);
    private static final Pattern LETTERS = Pattern.compile("([a-zA-Z])\\1*");

    private final String pattern;
    private final String form;
    private final ChronoUnit unit;
    private final boolean keepsOrder;
    private final DateTimeFormatter formatter;
    private final TextFormat<?> stored;

    private TimeBuckets(String pattern, String form) {
        String unquoted = pattern.replaceAll("'[^']*'", " ").replace("uuuu", "yyyy");
        List<String> fields =
                LETTERS.matcher(unquoted).results().map(MatchResult::group).toList();
        List<String> needed = FIELDS.subList(0, Math.min(fields.size(), FIELDS.size()));
        if (fields.isEmpty() || fields.size() > FIELDS.size() || !fields.containsAll(needed)) {
            throw new IllegalArgumentException("a time bucket is written with yyyy, MM, dd, HH and mm, from the year"
                    + " down to the last that it needs, as in yyyy-MM-dd; put other letters in single quotes");
        }
        this.pattern = pattern;
        this.form = form;
        this.unit = UNITS.get(fields.size() - 1);
        this.keepsOrder = fields.equals(needed);
        this.formatter = DateTimeFormatter.ofPattern(pattern.replace("yyyy", "uuuu"), Locale.ROOT);
        this.stored = form.startsWith(PATTERN)
                ? new PatternFormat<TemporalAccessor>(form.substring(PATTERN.length()), Instant::from)
                : form.startsWith("EPOCH") ? NumericFormat.valueOf(form) : IsoFormat.valueOf(form);
    }

    /**
     * Reads a pattern, or what {@link #source} gives.
     *
     * @throws IllegalArgumentException saying what is wrong with it
     */
    public static TimeBuckets of(String text) {
        int end = text.indexOf(STORED_AS);
        return end < 0
                ? new TimeBuckets(text, USUAL)
                : new TimeBuckets(text.substring(0, end), text.substring(end + STORED_AS.length()));
    }

    /** The same buckets for times in another stored form: an ISO or epoch format by its name, or a {@link #PATTERN}. */
    public TimeBuckets storedAs(String other) {
        return new TimeBuckets(pattern, other);
    }

    /** The length of a bucket. */
    public ChronoUnit unit() {
        return unit;
    }

    /** Whether the buckets' names sort as their times do. */
    public boolean keepsOrder() {
        return keepsOrder;
    }

    /** The name of the bucket that a time in UTC lies in. */
    public String name(LocalDateTime time) {
        return formatter.format(time);
    }

    /**
     * The time in UTC that a stored text, or that of a range's end, stands for; null when it stands for none.
     *
     * @param justBefore whether the moment before it is wanted, as for a range that stops short of a bucket's start
     */
    public @Nullable LocalDateTime time(String text, boolean justBefore) {
        // The end of a range that is finer than the stored form lies just after the time that it is cut to.
        boolean finer = text.endsWith(TextFormat.JUST_ABOVE);
        try {
            LocalDateTime time = inUtc(stored.parse(finer ? text.substring(0, text.length() - 1) : text))
                    .plusNanos(finer ? 1 : 0);
            return justBefore && time.isAfter(LocalDateTime.MIN) ? time.minusNanos(1) : time;
        } catch (FormatException | DateTimeException noTime) {
            return null;
        }
    }

    private static LocalDateTime inUtc(Object time) {
        if (time instanceof LocalDateTime local) {
            return local;
        } else if (time instanceof LocalDate date) {
            return date.atStartOfDay();
        } else if (time instanceof YearMonth month) {
            return month.atDay(1).atStartOfDay();
        }
        return time instanceof Year year
                ? year.atDay(1).atStartOfDay()
                : LocalDateTime.ofInstant(Instant.from((TemporalAccessor) time), ZoneOffset.UTC);
    }

    /** The names of the buckets from one time to another, both included, and at most so many of them. */
    public List<String> between(LocalDateTime first, LocalDateTime last, int most) {
        LocalDateTime start = switch (unit) {
            case YEARS -> first.toLocalDate().withDayOfYear(1).atStartOfDay();
            case MONTHS -> first.toLocalDate().withDayOfMonth(1).atStartOfDay();
            default -> first.truncatedTo(unit);
        };
        long count = last.isBefore(first) ? 0 : Math.min(most, unit.between(start, last) + 1);
        List<String> names = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            names.add(name(start.plus(i, unit)));
        }
        return names;
    }

    /** The pattern, with the stored form of the times unless they are instants in ISO form. */
    public String source() {
        return form.equals(USUAL) ? pattern : pattern + STORED_AS + form;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TimeBuckets buckets && source().equals(buckets.source());
    }

    @Override
    public int hashCode() {
        return source().hashCode();
    }

    /** The pattern. */
    @Override
    public String toString() {
        return pattern;
    }
}
