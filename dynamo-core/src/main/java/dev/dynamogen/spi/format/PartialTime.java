package dev.dynamogen.spi.format;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.util.Objects;

/** Completes what a pattern parsed: each field that it lacks is at its start, and the zone is UTC. */
final class PartialTime {
    private static final int LEAP_YEAR = 2000; // So that a pattern with no year can hold the 29th of February.

    private PartialTime() {}

    static ZonedDateTime complete(TemporalAccessor parsed) {
        LocalDateTime local = date(parsed).atTime(time(parsed));
        ZoneOffset offset = parsed.query(TemporalQueries.offset());
        ZoneId zone = Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), ZoneOffset.UTC);
        return offset == null ? local.atZone(zone) : ZonedDateTime.ofInstant(local, offset, zone);
    }

    private static LocalDate date(TemporalAccessor parsed) {
        LocalDate date = parsed.query(TemporalQueries.localDate());
        if (date != null) {
            return date;
        }
        int firstMonth = field(parsed, IsoFields.QUARTER_OF_YEAR, 1) * 3 - 2;
        return LocalDate.of(
                field(parsed, ChronoField.YEAR, LEAP_YEAR),
                field(parsed, ChronoField.MONTH_OF_YEAR, firstMonth),
                field(parsed, ChronoField.DAY_OF_MONTH, 1));
    }

    private static LocalTime time(TemporalAccessor parsed) {
        LocalTime time = parsed.query(TemporalQueries.localTime());
        if (time != null) {
            return time;
        }
        if (parsed.isSupported(ChronoField.HOUR_OF_AMPM)) {
            throw new DateTimeException("The pattern has an hour of 1 to 12 but no 'a' to say which half of the day");
        }
        return LocalTime.of(
                field(parsed, ChronoField.HOUR_OF_DAY, 0),
                field(parsed, ChronoField.MINUTE_OF_HOUR, 0),
                field(parsed, ChronoField.SECOND_OF_MINUTE, 0),
                field(parsed, ChronoField.NANO_OF_SECOND, 0));
    }

    private static int field(TemporalAccessor parsed, TemporalField field, int absent) {
        return parsed.isSupported(field) ? Math.toIntExact(parsed.getLong(field)) : absent;
    }
}
