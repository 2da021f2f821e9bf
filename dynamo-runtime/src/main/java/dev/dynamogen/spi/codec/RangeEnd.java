package dev.dynamogen.spi.codec;

import dev.dynamogen.spi.format.FarYears;
import dev.dynamogen.spi.format.TextFormat;
import java.time.temporal.TemporalAccessor;
import java.util.Comparator;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads back what {@link ValueCodec#toBound} wrote, for comparing in the client. */
public final class RangeEnd {
    private RangeEnd() {}

    /** Compares a value with the end of a range, which for a time may lie between or beyond the stored ones. */
    public static <V> int compare(V value, AttributeValue end, ValueCodec<V> codec, Comparator<Object> order) {
        String text = value instanceof TemporalAccessor ? end.s() : null;
        if (text != null && (text.equals(TextFormat.BEFORE_ALL) || text.startsWith(FarYears.EARLY))) {
            return 1;
        } else if (text != null && text.startsWith(FarYears.LATE)) {
            return -1;
        } else if (text == null || !text.endsWith(TextFormat.JUST_ABOVE)) {
            return order.compare(value, codec.fromValue(end));
        }
        String below = text.substring(0, text.length() - TextFormat.JUST_ABOVE.length());
        return !below.isEmpty() && order.compare(value, codec.fromValue(AttributeValue.fromS(below))) > 0 ? 1 : -1;
    }
}
