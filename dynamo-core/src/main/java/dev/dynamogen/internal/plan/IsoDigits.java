package dev.dynamogen.internal.plan;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A local time, with or without a date, as ISO text with all nine fraction digits.
 *
 * @param full the text
 * @param dated whether it begins with a date
 */
record IsoDigits(String full, boolean dated) {
    private static final String ZEROS = "0000-00-00T00:00:00.000000000";
    private static final int DATE = "0000-00-00".length();

    /** The digits of a time as Java writes it, or null for other text. */
    static @Nullable IsoDigits of(String written) {
        boolean dated = written.startsWith("T", DATE);
        String layout = dated ? ZEROS : ZEROS.substring(DATE + 1);
        int omitted = layout.length() - written.length();
        boolean fits = (omitted >= 0 && omitted < 9)
                || omitted == ".000000000".length()
                || omitted == ":00.000000000".length();
        for (int i = 0; fits && i < written.length(); i++) {
            char next = written.charAt(i);
            fits = layout.charAt(i) == (next >= '0' && next <= '9' ? '0' : next);
        }
        return fits ? new IsoDigits(written + layout.substring(written.length()), dated) : null;
    }

    String date() {
        return full.substring(0, DATE);
    }

    String minute() {
        return full.substring(0, full.indexOf(':') + 3);
    }

    String second() {
        return full.substring(0, full.indexOf('.'));
    }

    /** The texts that stop after the minute, the second, the point or a digit of the fraction, shortest first. */
    List<String> shortened() {
        List<String> texts = new ArrayList<>(List.of(minute()));
        for (int end = second().length(); end < full.length(); end++) {
            texts.add(full.substring(0, end));
        }
        return texts;
    }

    /** Whether a shortened text leaves out only zeros. */
    boolean isSameAs(String shortened) {
        return ZEROS.endsWith(full.substring(shortened.length()));
    }

    /** The texts whose date is at most so many days from this one. */
    StoredSpan days(int count) {
        try {
            LocalDate day = LocalDate.parse(date());
            String last = day.plusDays(count).toString();
            return new StoredSpan(day.minusDays(count).toString(), (last.startsWith("+") ? "" : last) + TextTests.TOP);
        } catch (DateTimeException noSuchDay) {
            return new StoredSpan("0", TextTests.TOP);
        }
    }
}
