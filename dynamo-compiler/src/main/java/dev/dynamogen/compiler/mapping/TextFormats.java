package dev.dynamogen.compiler.mapping;

import dev.dynamogen.compiler.model.Form;
import dev.dynamogen.compiler.model.ScalarKind;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.IsoFormat;
import dev.dynamogen.spi.format.NumberAsString;
import dev.dynamogen.spi.format.NumericFormat;
import dev.dynamogen.spi.format.PatternFormat;
import dev.dynamogen.spi.format.StringFormat;
import dev.dynamogen.spi.format.TextFormat;
import java.nio.charset.StandardCharsets;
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
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Objects;

/** The formats of scalars, so that text is checked at build time by the code that will read it. */
final class TextFormats {
    private static final String SAMPLE = "2023-11-22T13:44:55.123456789+01:00[Europe/Paris]";

    private TextFormats() {}

    /** The format of a core form that is stored as {@code S} or {@code N} and is no enum. */
    static TextFormat<?> of(Form form) {
        if (form instanceof Form.NumberText number) {
            return new NumberAsString(NumericFormat.valueOf(number.kind().name()));
        } else if (form instanceof Form.UnixTime time) {
            NumericFormat epoch = time.millis() ? NumericFormat.EPOCH_MILLIS : NumericFormat.EPOCH_SECONDS;
            return time.text() ? new NumberAsString(epoch) : epoch;
        } else if (form instanceof Form.BooleanNumber) {
            return NumericFormat.BOOLEAN;
        } else if (form instanceof Form.TimePattern time) {
            return new PatternFormat<>(time.pattern(), query(time.kind()));
        }
        return form instanceof Form.Scalar scalar
                ? of(scalar.kind())
                : ((IsoFormat) of(Objects.requireNonNull(ScalarKind.of(form.type())))).enhancedClient();
    }

    /** The stored text of some moment, in a form of a date or time. */
    static String sample(Form form) {
        return format(
                of(form),
                query(Objects.requireNonNull(ScalarKind.of(form.type()))).queryFrom(ZonedDateTime.parse(SAMPLE)));
    }

    /** The text that a format writes for what it reads from {@code text}. */
    static <V> String respell(TextFormat<V> format, String text) {
        String stored = format.format(format.parse(text));
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(stored)) {
            throw new FormatException("Unicode text", "half of a surrogate pair", "", null);
        }
        return stored;
    }

    @SuppressWarnings("unchecked") // The callers take the value and the format from one Java type.
    static <V> String format(TextFormat<V> format, Object value) {
        return format.format((V) value);
    }

    /** A kind and its format have one name. */
    static TextFormat<?> of(ScalarKind kind) {
        if (kind.stored() == StoredType.N) {
            return NumericFormat.valueOf(kind.name());
        } else if (kind.isTime()) {
            return IsoFormat.valueOf(kind.name());
        }
        return kind == ScalarKind.CHAR_ARRAY ? StringFormat.STRING : StringFormat.valueOf(kind.name());
    }

    private static TemporalQuery<TemporalAccessor> query(ScalarKind kind) {
        return switch (kind) {
            case INSTANT -> Instant::from;
            case LOCAL_DATE -> LocalDate::from;
            case LOCAL_TIME -> LocalTime::from;
            case LOCAL_DATE_TIME -> LocalDateTime::from;
            case OFFSET_TIME -> OffsetTime::from;
            case OFFSET_DATE_TIME -> OffsetDateTime::from;
            case YEAR -> Year::from;
            case YEAR_MONTH -> YearMonth::from;
            case MONTH_DAY -> MonthDay::from;
            default -> ZonedDateTime::from;
        };
    }
}
