package dev.dynamogen.internal.item;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.schema.Limits;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Which items DynamoDB is due to delete: those whose time to live ended within the last five years. */
public final class Expiry {
    private static volatile Range latest = Range.at(0);

    /** The ends of the range that is due during one second. They take long to work out, beside a small request. */
    private record Range(long second, long oldest, AttributeValue first, AttributeValue last) {
        static Range at(long second) {
            long oldest = Instant.ofEpochSecond(second)
                    .atOffset(ZoneOffset.UTC)
                    .minusYears(5)
                    .toEpochSecond();
            // What is stored may have a fraction, so the range ends just below the present second.
            BigDecimal end = BigDecimal.valueOf(second);
            BigDecimal last = end.subtract(BigDecimal.ONE.movePointLeft(Limits.NUMBER_DIGITS - end.precision()));
            return new Range(
                    second,
                    oldest,
                    AttributeValue.fromN(Long.toString(oldest)),
                    AttributeValue.fromN(last.toPlainString()));
        }
    }

    private Expiry() {}

    /** Whether an item that expires at this epoch second is due. */
    public static boolean isDue(long expiry, Instant now) {
        return expiry != 0 && expiry < now.getEpochSecond() && expiry >= range(now).oldest;
    }

    /** The same test, of what is stored in the attribute. */
    public static Condition<AttributeValue> due(String attribute, Instant now) {
        return due(attribute, end -> end.apply(now));
    }

    /** The same, given what makes each end of its range from the time. */
    public static Condition<AttributeValue> due(
            String attribute, Function<Function<Instant, AttributeValue>, AttributeValue> timed) {
        return Condition.between(
                Path.of(attribute), timed.apply(now -> range(now).first), timed.apply(now -> range(now).last));
    }

    /** The test that PartiQL cursors of format 1 were made with, and that DynamoDB's token in them is bound to. */
    public static Condition<AttributeValue> dueByWholeSeconds(String attribute, Instant now) {
        return Condition.between(
                Path.of(attribute), range(now).first, AttributeValue.fromN(Long.toString(now.getEpochSecond() - 1)));
    }

    private static Range range(Instant now) {
        Range range = latest;
        if (range.second != now.getEpochSecond()) {
            range = Range.at(now.getEpochSecond());
            latest = range;
        }
        return range;
    }
}
