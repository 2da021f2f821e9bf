package dev.dynamogen.deploy.draft;

import dev.dynamogen.compiler.render.DraftAnnotation;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.IsoFormat;
import dev.dynamogen.spi.format.PatternFormat;
import dev.dynamogen.spi.format.TextFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the type and the format of times. A format is taken only if the runtime's own gives every text back. */
final class TimeTypes {
    private static final String TIME_WORDS =
            "at|time|timestamp|date|day|ts|ttl|expires?|expiry|expiration|epoch|created|updated|modified";
    private static final Pattern CLOCK = Pattern.compile(
            "\\d{4}([-/])\\d\\d\\1\\d\\d([T ])\\d\\d:\\d\\d(:\\d\\d(?:\\.(\\d{1,9}))?)?(Z|[+-]\\d\\d:?\\d\\d)?");
    private static final DraftAnnotation ENHANCED =
            DraftAnnotation.of("TimeFormat").withCode("TimeFormat.ENHANCED_CLIENT");

    private record Candidate(ValueType type, TextFormat<?> format) {}

    private TimeTypes() {}

    static Optional<ValueType> ofTexts(String name, List<String> texts) {
        String first = texts.get(0);
        if (first.length() > 64 || !first.matches("\\d\\d.*")) {
            return Optional.empty();
        }
        return candidates(name, first)
                .filter(candidate -> givesBack(candidate.format, texts))
                .map(Candidate::type)
                .findFirst()
                .or(() -> dayAndMonth(texts))
                .or(() -> ofEpochs(name, texts)
                        .map(unix ->
                                ValueType.of("Instant", unix.annotations().get(0), DraftAnnotation.of("AsString"))));
    }

    /** What to call these texts, if they are times. */
    static Optional<String> noun(List<String> texts) {
        return ofTexts("", texts).map(time -> time.java().equals("LocalDate") ? "date" : "time");
    }

    /** Seconds or milliseconds from 2001 to 2128, under a name that speaks of time. */
    static Optional<ValueType> ofEpochs(String name, List<String> numbers) {
        boolean seconds = numbers.stream().allMatch(number -> number.matches("[1-4]\\d{9}"));
        boolean millis = numbers.stream().allMatch(number -> number.matches("[1-4]\\d{12}"));
        DraftAnnotation unix = DraftAnnotation.of("UnixTime");
        return (seconds || millis) && Words.has(name, TIME_WORDS)
                ? Optional.of(ValueType.of("Instant", seconds ? unix : unix.withCode("millis = true")))
                : Optional.empty();
    }

    private static Stream<Candidate> candidates(String name, String first) {
        List<Candidate> all = new ArrayList<>(List.of(
                iso("LocalDate", IsoFormat.LOCAL_DATE),
                iso("Instant", IsoFormat.INSTANT),
                pattern("LocalDate", "yyyy/MM/dd", LocalDate::from),
                pattern("LocalDate", "dd.MM.yyyy", LocalDate::from),
                pattern("LocalTime", "HH:mm:ss", LocalTime::from),
                pattern("Instant", "yyyyMMdd'T'HHmmss'Z'", Instant::from)));
        Matcher clock = CLOCK.matcher(first);
        if (clock.matches()) {
            String local = String.join(clock.group(1), "yyyy", "MM", "dd")
                    + (clock.group(2).equals("T") ? "'T'" : " ") + "HH:mm"
                    + (clock.group(3) == null ? "" : ":ss")
                    + (clock.group(4) == null
                            ? ""
                            : "." + "S".repeat(clock.group(4).length()));
            all.add(pattern("LocalDateTime", local, LocalDateTime::from));
            all.add(pattern("Instant", local + "'Z'", Instant::from));
            Stream.of("XXX", "xxx", "xx")
                    .forEach(zone -> all.add(pattern("OffsetDateTime", local + zone, OffsetDateTime::from)));
        }
        all.add(new Candidate(ValueType.of("Instant", ENHANCED), IsoFormat.INSTANT.enhancedClient()));
        all.add(iso("LocalDateTime", IsoFormat.LOCAL_DATE_TIME));
        all.add(iso("OffsetDateTime", IsoFormat.OFFSET_DATE_TIME));
        all.add(iso("ZonedDateTime", IsoFormat.ZONED_DATE_TIME));
        // These could as well be codes.
        if (Words.has(name, TIME_WORDS + "|month|period")) {
            all.add(iso("YearMonth", IsoFormat.YEAR_MONTH));
            all.add(iso("LocalTime", IsoFormat.LOCAL_TIME));
            all.add(pattern("LocalDate", "yyyyMMdd", LocalDate::from));
        }
        return all.stream();
    }

    /** Dates such as 01/02/2024 stay text unless one of them shows which number is the day. */
    private static Optional<ValueType> dayAndMonth(List<String> texts) {
        List<Candidate> fitting = Stream.of("dd/MM/yyyy", "MM/dd/yyyy")
                .map(pattern -> pattern("LocalDate", pattern, LocalDate::from))
                .filter(candidate -> givesBack(candidate.format, texts))
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0).type) : Optional.empty();
    }

    private static Candidate iso(String java, IsoFormat format) {
        return new Candidate(ValueType.of(java), format);
    }

    private static <V extends TemporalAccessor> Candidate pattern(String java, String pattern, TemporalQuery<V> query) {
        return new Candidate(
                ValueType.of(java, DraftAnnotation.of("TimeFormat", pattern)), new PatternFormat<>(pattern, query));
    }

    private static <V> boolean givesBack(TextFormat<V> format, List<String> texts) {
        try {
            return texts.stream()
                    .allMatch(text -> format.format(format.parse(text)).equals(text));
        } catch (FormatException otherFormat) {
            return false;
        }
    }
}
