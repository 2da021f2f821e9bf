package dev.dynamogen.spi.format;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.Locale;

/** Dates and times as ISO text. Those that promise to sort refuse years outside 0 to 9999, whose text would not. */
public enum IsoFormat implements TextFormat<Object> {
    /** In UTC with nine fraction digits. Any RFC 3339 form is read. */
    INSTANT("an RFC 3339 time such as 2024-01-02T03:04:05Z"),
    LOCAL_DATE("a date such as 2024-01-02"),
    LOCAL_DATE_TIME("a time such as 2024-01-02T03:04:05"),
    YEAR("a year"),
    YEAR_MONTH("a month such as 2024-01"),
    LOCAL_TIME("a time such as 03:04:05"),
    OFFSET_TIME("a time such as 03:04:05+01:00"),
    OFFSET_DATE_TIME("a time such as 2024-01-02T03:04:05+01:00"),
    ZONED_DATE_TIME("a time such as 2024-01-02T03:04:05+01:00[Europe/Paris]"),
    MONTH_DAY("a day such as --01-02");

    static final int LAST_YEAR = 9999;
    private static final long FIRST_SECOND = -62_167_219_200L; // 0000-01-01T00:00:00Z
    private static final long LAST_SECOND = 253_402_300_799L; // 9999-12-31T23:59:59Z

    private final String description;

    IsoFormat(String description) {
        this.description = description;
    }

    /** Whether it promises to sort, and so refuses some years. */
    public boolean isDated() {
        return compareTo(YEAR_MONTH) <= 0;
    }

    /** The form that the AWS Enhanced Client writes, in any year. It is read as this one is. */
    public TextFormat<Object> enhancedClient() {
        return isDated() ? new AnyYear(this) : this;
    }

    @Override
    public String format(Object value) {
        if (side(value) != 0) {
            throw new FormatException(
                    "a year from 0 to 9999",
                    value.toString(),
                    "its text would not sort with other times; where order does not matter, use @TimeFormat(TimeFormat.ENHANCED_CLIENT)",
                    null);
        }
        return switch (this) {
            case INSTANT -> IsoText.formatInstant((Instant) value);
            case YEAR -> String.format(Locale.ROOT, "%04d", ((Year) value).getValue());
            default -> value.toString();
        };
    }

    @Override
    public String formatBound(Object value) {
        int side = side(value);
        return side == 0 ? format(value) : FarYears.bound(value, side);
    }

    @Override
    public Object parse(String text) {
        try {
            return switch (this) {
                case INSTANT -> IsoText.parseInstant(text);
                case LOCAL_DATE -> IsoText.parseDate(text);
                case LOCAL_DATE_TIME -> IsoText.parseDateTime(text);
                case YEAR -> Year.parse(text);
                case YEAR_MONTH -> YearMonth.parse(text);
                case LOCAL_TIME -> LocalTime.parse(text);
                case OFFSET_TIME -> OffsetTime.parse(text);
                case OFFSET_DATE_TIME -> OffsetDateTime.parse(text);
                case ZONED_DATE_TIME -> ZonedDateTime.parse(text);
                case MONTH_DAY -> MonthDay.parse(text);
            };
        } catch (IllegalArgumentException | DateTimeException | ArithmeticException e) {
            String advice = this == INSTANT
                    ? "another form needs @TimeFormat, and an epoch time in a string needs @UnixTime with @AsString"
                    : "";
            throw new FormatException(description, FormatException.quote(text), advice, e);
        }
    }

    /** Whether the value is before (negative), after (positive) or within the years that it takes. */
    private int side(Object value) {
        return switch (this) {
            case INSTANT -> side(((Instant) value).getEpochSecond(), FIRST_SECOND, LAST_SECOND);
            case LOCAL_DATE -> side(((LocalDate) value).getYear(), 0, LAST_YEAR);
            case LOCAL_DATE_TIME -> side(((LocalDateTime) value).getYear(), 0, LAST_YEAR);
            case YEAR -> side(((Year) value).getValue(), 0, LAST_YEAR);
            case YEAR_MONTH -> side(((YearMonth) value).getYear(), 0, LAST_YEAR);
            default -> 0;
        };
    }

    static int side(long value, long first, long last) {
        return value < first ? -1 : value > last ? 1 : 0;
    }

    private record AnyYear(IsoFormat standard) implements TextFormat<Object> {

        @Override
        public String format(Object value) {
            return value.toString();
        }

        @Override
        public Object parse(String text) {
            return standard.parse(text);
        }
    }
}
