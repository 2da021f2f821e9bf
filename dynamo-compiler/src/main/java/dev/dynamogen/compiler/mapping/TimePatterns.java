package dev.dynamogen.compiler.mapping;

import dev.dynamogen.annotation.TimeFormat;
import dev.dynamogen.compiler.diagnostic.Problem;
import dev.dynamogen.compiler.javasource.JavaAnnotation;
import dev.dynamogen.compiler.model.Form;
import dev.dynamogen.compiler.model.JavaType;
import dev.dynamogen.compiler.model.ScalarKind;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.IsoFormat;
import dev.dynamogen.spi.schema.Spelling;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks a {@code @TimeFormat} by using it, and works out whether its text sorts by time. */
final class TimePatterns {
    private static final Pattern QUOTED = Pattern.compile("'[^']*'");
    private static final Pattern FIELD = Pattern.compile("([a-zA-Z])\\1*|\\[");

    /** The fields that read only the text which they write. */
    private static final Pattern FIXED_FIELD =
            Pattern.compile("yy|yyyy|uu|uuuu|M{2,4}|dd|DDD|E+|HH|hh|kk|KK|a|mm|ss|S+");

    private static final List<String> UNITS = List.of("year", "month", "day", "hour", "minute", "second", "fraction");
    /** For each unit, the pattern letters that hold it. */
    private static final List<String> LETTERS = List.of("yuYg", "MLDwg", "dDwg", "HkhKAN", "mAN", "sAN", "Sn");
    /** For each unit, its fields of fixed width. */
    private static final List<String> SORTING = List.of("yyyy|uuuu", "MM", "dd", "HH", "mm", "ss", "S+");

    private TimePatterns() {}

    static @Nullable Form of(
            JavaType type, ScalarKind kind, JavaAnnotation annotation, String label, TypeDiagnostics report) {
        String pattern = annotation.text("value", "");
        if (pattern.equals(TimeFormat.ENHANCED_CLIENT)) {
            return IsoFormat.valueOf(kind.name()).isDated()
                    ? new Form.EnhancedInstant(type)
                    : new Form.Scalar(type, kind);
        }
        List<String> fields = FIELD.matcher(QUOTED.matcher(pattern).replaceAll(" "))
                .results()
                .map(MatchResult::group)
                .toList();
        Form form = new Form.TimePattern(type, kind, pattern, keepsOrder(kind, fields), spelling(kind, fields));
        String fault = fields.isEmpty() ? "it has no fields" : fault(form, kind, fields);
        if (fault != null) {
            report.add(Problem.TIME_PATTERN, annotation.spanOf("value"), label, pattern, type, fault);
            return null;
        }
        return form;
    }

    private static @Nullable String fault(Form form, ScalarKind kind, List<String> fields) {
        if (fields.stream().anyMatch(field -> field.startsWith("Y"))
                && fields.stream().noneMatch(field -> field.startsWith("w"))) {
            return "'Y' is the week-based year; write 'y'";
        }
        try {
            String sample = TextFormats.sample(form);
            String again = TextFormats.respell(TextFormats.of(form), sample);
            return sample.equals(again) ? gap(kind, fields) : "it writes " + sample + ", which reads back as " + again;
        } catch (IllegalArgumentException | FormatException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            return cause.getMessage() + "; write a pattern of DateTimeFormatter that fits the type";
        }
    }

    /** A pattern may stop early, but one that skips a field has a typing mistake and would store another time. */
    private static @Nullable String gap(ScalarKind kind, List<String> fields) {
        String letters = fields.stream().map(field -> field.substring(0, 1)).collect(Collectors.joining());
        List<Boolean> held = LETTERS.stream()
                .map(any -> letters.chars().anyMatch(letter -> any.indexOf(letter) >= 0))
                .toList();
        int missing = IntStream.range(largestUnit(kind), held.lastIndexOf(true))
                .filter(unit -> !held.get(unit))
                .findFirst()
                .orElse(-1);
        if (missing >= 0) {
            return "it has no " + UNITS.get(missing) + ", which would be lost; add '"
                    + LETTERS.get(missing).charAt(0) + "'";
        }
        return letters.matches(".*[HhKk]M.*") && !letters.contains("m")
                ? "'M' after the hour is the month; write 'mm' for the minute"
                : null;
    }

    private static Spelling spelling(ScalarKind kind, List<String> fields) {
        int fixed =
                (int) fields.stream().takeWhile(FIXED_FIELD.asMatchPredicate()).count();
        if (fixed == fields.size()) {
            return Spelling.ONE;
        }
        return fixed == fields.size() - 1 && keepsOrder(kind, fields) ? Spelling.UTC_PATTERN : Spelling.OTHER;
    }

    private static int largestUnit(ScalarKind kind) {
        return UNITS.indexOf(
                switch (kind) {
                    case MONTH_DAY -> "month";
                    case LOCAL_TIME, OFFSET_TIME -> "hour";
                    default -> "year";
                });
    }

    private static boolean keepsOrder(ScalarKind kind, List<String> fields) {
        int first = largestUnit(kind);
        // An instant is always written in UTC, so its offset is constant text.
        List<String> varying = fields.stream()
                .filter(field -> kind != ScalarKind.INSTANT || "XxZ".indexOf(field.charAt(0)) < 0)
                .toList();
        return kind.keepsOrder()
                && first + varying.size() <= SORTING.size()
                && IntStream.range(0, varying.size())
                        .allMatch(i -> varying.get(i).matches(SORTING.get(first + i)));
    }
}
