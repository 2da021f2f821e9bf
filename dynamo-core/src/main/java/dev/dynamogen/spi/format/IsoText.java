package dev.dynamogen.spi.format;

import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;

/** The common ISO forms by hand, since the JDK's formatter would cost more than the rest of an item. */
final class IsoText {
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int DATE_LENGTH = 10;
    private static final int DATE_TIME_LENGTH = 19;
    private static final int NANO_DIGITS = 9;
    private static final byte[] INSTANT_LAYOUT = "0000-00-00T00:00:00.000000000Z".getBytes(StandardCharsets.ISO_8859_1);

    private IsoText() {}

    /** The year must have four digits. */
    static String formatInstant(Instant instant) {
        LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(instant.getEpochSecond(), SECONDS_PER_DAY));
        int second = Math.floorMod(instant.getEpochSecond(), SECONDS_PER_DAY);
        byte[] text = INSTANT_LAYOUT.clone();
        int nano = instant.getNano();
        putPair(text, 0, date.getYear() / 100);
        putPair(text, 2, date.getYear() % 100);
        putPair(text, 5, date.getMonthValue());
        putPair(text, 8, date.getDayOfMonth());
        putPair(text, 11, second / 3600);
        putPair(text, 14, second / 60 % 60);
        putPair(text, 17, second % 60);
        putPair(text, 20, nano / 10_000_000);
        putPair(text, 22, nano / 100_000 % 100);
        putPair(text, 24, nano / 1000 % 100);
        putPair(text, 26, nano / 10 % 100);
        text[28] = (byte) ('0' + nano % 10);
        return new String(text, StandardCharsets.ISO_8859_1);
    }

    private static void putPair(byte[] text, int at, int number) {
        text[at] = (byte) ('0' + number / 10);
        text[at + 1] = (byte) ('0' + number % 10);
    }

    static LocalDate parseDate(String text) {
        return text.length() == DATE_LENGTH && text.charAt(4) == '-' ? date(text) : LocalDate.parse(text);
    }

    /** Reads a date alone as its midnight, as the Enhanced Client does. */
    static LocalDateTime parseDateTime(String text) {
        if (text.length() == DATE_TIME_LENGTH && text.charAt(4) == '-' && text.charAt(DATE_LENGTH) == 'T') {
            return date(text).atTime(number(text, 11, 2), after(':', text, 14), after(':', text, 17));
        }
        return text.length() == DATE_LENGTH ? parseDate(text).atStartOfDay() : LocalDateTime.parse(text);
    }

    /** Reads every form of RFC 3339 section 5.6, and the signed years that {@code Instant.toString} writes. */
    static Instant parseInstant(String text) {
        int length = text.length();
        if (length <= DATE_TIME_LENGTH || text.charAt(4) != '-') {
            return Instant.parse(text);
        }
        char separator = text.charAt(DATE_LENGTH);
        int hour = number(text, 11, 2);
        int minute = after(':', text, 14);
        int second = after(':', text, 17);
        check((separator == 'T' || separator == 't' || separator == ' ') && hour < 24 && minute < 60 && second <= 60);
        int at = DATE_TIME_LENGTH;
        int nano = 0;
        if (length == INSTANT_LAYOUT.length
                && text.charAt(at) == '.'
                && isDigit(text.charAt(length - 2))
                && text.charAt(length - 1) == 'Z') {
            nano = number(text, at + 1, NANO_DIGITS);
            at = length - 1;
        } else if (text.charAt(at) == '.') {
            int start = ++at;
            for (; at < length && isDigit(text.charAt(at)); at++) {
                nano = at - start < NANO_DIGITS ? nano * 10 + (text.charAt(at) - '0') : nano;
            }
            check(at > start && at < length);
            for (int digits = at - start; digits < NANO_DIGITS; digits++) {
                nano *= 10;
            }
        }
        int secondOfDay = hour * 3600 + minute * 60 + Math.min(second, 59); // Java has no leap seconds.
        return Instant.ofEpochSecond(date(text).toEpochDay() * SECONDS_PER_DAY + secondOfDay - offset(text, at), nano);
    }

    private static int offset(String text, int at) {
        char sign = text.charAt(at);
        if (at + 1 == text.length() && (sign == 'Z' || sign == 'z')) {
            return 0;
        }
        check(at + 6 == text.length() && (sign == '+' || sign == '-'));
        int hours = number(text, at + 1, 2);
        int minutes = after(':', text, at + 4);
        check(hours < 24 && minutes < 60);
        return (sign == '-' ? -60 : 60) * (hours * 60 + minutes);
    }

    private static LocalDate date(String text) {
        return LocalDate.of(number(text, 0, 4), after('-', text, 5), after('-', text, 8));
    }

    private static int after(char separator, String text, int at) {
        check(text.charAt(at - 1) == separator);
        return number(text, at, 2);
    }

    private static int number(String text, int from, int digits) {
        int value = 0;
        for (int i = from; i < from + digits; i++) {
            char c = text.charAt(i);
            check(isDigit(c));
            value = value * 10 + (c - '0');
        }
        return value;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static void check(boolean wellFormed) {
        if (!wellFormed) {
            throw new DateTimeException("Malformed date or time");
        }
    }
}
