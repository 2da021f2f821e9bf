package dev.dynamogen.plugin.mapping;

import dev.dynamogen.annotation.TimeFormat;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.plugin.diagnostic.TypeProblem;
import dev.dynamogen.plugin.javasource.JavaAnnotation;
import dev.dynamogen.plugin.model.Form;
import dev.dynamogen.plugin.model.JavaType;
import dev.dynamogen.plugin.model.ScalarKind;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks a {@code @TimeFormat} by using it, and works out whether its text sorts by time. */
final class TimePatterns {
    private static final Pattern QUOTED = Pattern.compile("'[^']*'");
    private static final Pattern FIELD = Pattern.compile("([a-zA-Z])\\1*|\\[");
    /** The fields of fixed width, most significant first. */
    private static final List<String> SORTING = List.of("yyyy|uuuu", "MM", "dd", "HH", "mm", "ss", "S+");

    /** The types whose default form keeps order by refusing some years. */
    private static final Set<ScalarKind> DATED = Set.of(
            ScalarKind.INSTANT,
            ScalarKind.LOCAL_DATE,
            ScalarKind.LOCAL_DATE_TIME,
            ScalarKind.YEAR,
            ScalarKind.YEAR_MONTH);

    private TimePatterns() {}

    static @Nullable Form of(JavaType type, ScalarKind kind, JavaAnnotation annotation, String label, Report report) {
        String pattern = annotation.text("value", "");
        if (pattern.equals(TimeFormat.ENHANCED_CLIENT)) {
            return DATED.contains(kind) ? new Form.EnhancedInstant(type) : new Form.Scalar(type, kind);
        }
        List<String> fields = FIELD.matcher(QUOTED.matcher(pattern).replaceAll(" "))
                .results()
                .map(MatchResult::group)
                .toList();
        Form form = new Form.TimePattern(type, kind, pattern, keepsOrder(kind, fields));
        String fault = fields.isEmpty() ? "it has no fields" : fault(form, fields);
        if (fault != null) {
            report.add(TypeProblem.TIME_PATTERN, annotation.spanOf("value"), label, pattern, type, fault);
            return null;
        }
        return form;
    }

    private static @Nullable String fault(Form form, List<String> fields) {
        if (fields.stream().anyMatch(field -> field.startsWith("Y"))
                && fields.stream().noneMatch(field -> field.startsWith("w"))) {
            return "'Y' is the week-based year; write 'y'";
        }
        try {
            String sample = TextCodecs.sample(form);
            String again = TextCodecs.respell(TextCodecs.of(form), sample);
            return sample.equals(again) ? null : "it writes " + sample + ", which reads back as " + again;
        } catch (IllegalArgumentException | MappingException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            return cause.getMessage() + "; write a pattern of DateTimeFormatter that fits the type";
        }
    }

    private static boolean keepsOrder(ScalarKind kind, List<String> fields) {
        int first = switch (kind) {
            case INSTANT, LOCAL_DATE, LOCAL_DATE_TIME, YEAR, YEAR_MONTH -> 0;
            case MONTH_DAY -> 1;
            case LOCAL_TIME -> 3;
            default -> SORTING.size();
        };
        // An instant is always written in UTC, so its offset is constant text.
        List<String> varying = fields.stream()
                .filter(field -> kind != ScalarKind.INSTANT || "XxZ".indexOf(field.charAt(0)) < 0)
                .toList();
        return first + varying.size() <= SORTING.size()
                && IntStream.range(0, varying.size())
                        .allMatch(i -> varying.get(i).matches(SORTING.get(first + i)));
    }
}
