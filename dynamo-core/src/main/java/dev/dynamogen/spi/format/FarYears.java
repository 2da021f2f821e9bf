package dev.dynamogen.spi.format;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.util.Locale;
import java.util.Set;

/** Stand-ins for times outside the years 0 to 9999, which sort as those times do among all others. */
public final class FarYears {
    /** What each stand-in for a late time begins with, but that for the last. */
    public static final String LATE = "\ufffe";

    /** The same for an early time. */
    public static final String EARLY = TextFormat.BEFORE_ALL + "0";

    private static final Set<Object> EXTREMES = Set.of(
            Instant.MIN,
            Instant.MAX,
            LocalDate.MIN,
            LocalDate.MAX,
            LocalDateTime.MIN,
            LocalDateTime.MAX,
            Year.of(Year.MIN_VALUE),
            Year.of(Year.MAX_VALUE),
            YearMonth.from(LocalDate.MIN),
            YearMonth.from(LocalDate.MAX));

    private FarYears() {}

    static String bound(Object time, int side) {
        if (EXTREMES.contains(time)) {
            return side < 0 ? TextFormat.BEFORE_ALL : TextFormat.JUST_ABOVE;
        }
        String text = time.toString().replace("Z", "");
        int yearEnd = (text + "-").indexOf('-', 1);
        long sinceFirst = Long.parseLong(text.substring(0, yearEnd)) - Year.MIN_VALUE + 1;
        return (side < 0 ? EARLY : LATE) + String.format(Locale.ROOT, "%010d", sinceFirst) + text.substring(yearEnd);
    }
}
