package dev.dynamogen.compiler.mapping;

import static dev.dynamogen.compiler.mapping.StoredText.require;

import dev.dynamogen.annotation.TimeToLive;
import dev.dynamogen.compiler.model.Form;
import dev.dynamogen.compiler.model.ScalarKind;
import dev.dynamogen.spi.format.NumericFormat;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.TimeBuckets;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;

/** Finds how the times of a bucket are stored, since a bucket is made from the stored text. */
final class BucketForms {
    /** The shortest bucket that each kind of time can tell. */
    private static final Map<ScalarKind, ChronoUnit> FINEST = Map.of(
            ScalarKind.INSTANT, ChronoUnit.MINUTES,
            ScalarKind.OFFSET_DATE_TIME, ChronoUnit.MINUTES,
            ScalarKind.ZONED_DATE_TIME, ChronoUnit.MINUTES,
            ScalarKind.LOCAL_DATE_TIME, ChronoUnit.MINUTES,
            ScalarKind.LOCAL_DATE, ChronoUnit.DAYS,
            ScalarKind.YEAR_MONTH, ChronoUnit.MONTHS,
            ScalarKind.YEAR, ChronoUnit.YEARS);

    private BucketForms() {}

    /**
     * The name of the form, for {@link TimeBuckets#storedAs}.
     *
     * @throws IllegalArgumentException when the member cannot be sorted into these buckets
     */
    static String of(KeySlot slot, KeySource source) {
        Form core = source.form().core();
        ScalarKind kind = ScalarKind.of(core.type());
        ChronoUnit finest = kind == null ? null : FINEST.get(kind);
        if (kind == null || finest == null) {
            throw new IllegalArgumentException(
                    slot.path() + " is " + source.form().type()
                            + ", but a time bucket needs a date or a time with a year, such as an Instant");
        }
        require(
                Objects.requireNonNull(slot.buckets()).unit().compareTo(finest) >= 0,
                slot.path() + " is " + core.type() + ", which is not as fine as its bucket; shorten the pattern");
        require(
                !source.form().isConverted() || source.form().keepsOrder(),
                "the converter of " + slot.path()
                        + " may not keep the order of times, so no range could tell its buckets");
        if (core instanceof Form.TimePattern time) {
            require(
                    time.pattern().replaceAll("'[^']*'", "").matches("(?s).*[yuY].*")
                            && !time.pattern().matches("(?s).*[{}].*"),
                    "a time bucket needs " + slot.path() + " in a pattern with a year and without braces");
            return TimeBuckets.PATTERN + time.pattern();
        } else if (core instanceof Form.UnixTime time) {
            return (time.millis() ? NumericFormat.EPOCH_MILLIS : NumericFormat.EPOCH_SECONDS).name();
        }
        return source.member().has(TimeToLive.class) ? NumericFormat.EPOCH_SECONDS.name() : kind.name();
    }
}
