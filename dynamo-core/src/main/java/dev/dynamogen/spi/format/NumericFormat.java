package dev.dynamogen.spi.format;

import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.NumberRange;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** The types that are stored as {@code N}. */
public enum NumericFormat implements TextFormat<Object> {
    BYTE((byte) 0, NumberRange.BYTE),
    SHORT((short) 0, NumberRange.SHORT),
    INT(0, NumberRange.INT),
    LONG(0L, NumberRange.LONG),
    /** An instant. A fraction is read, and is rounded down when writing. */
    EPOCH_SECONDS(Instant.EPOCH, NumberRange.EPOCH_SECONDS),
    EPOCH_MILLIS(Instant.EPOCH, NumberRange.EPOCH_MILLIS),
    /** A time to live in a {@code long}. DynamoDB takes a fraction there, which is read as the second that it lies in. */
    EXPIRY_SECONDS(0L, NumberRange.LONG),
    BIG_INTEGER(BigInteger.ZERO, null),
    FLOAT(0f, NumberRange.FLOAT),
    DOUBLE(0.0, NumberRange.DOUBLE),
    /** For a key, whose text must not depend on the JDK that wrote it. */
    SHORTEST_FLOAT(0f, NumberRange.FLOAT),
    SHORTEST_DOUBLE(0.0, NumberRange.DOUBLE),
    BIG_DECIMAL(BigDecimal.ZERO, null),
    /** Decimal seconds. */
    DURATION(Duration.ZERO, NumberRange.DURATION),
    /** 0 or 1. */
    BOOLEAN(false, null);

    private static final double SMALLEST = 1e-130;
    private static final double TOO_LARGE = 1e126;

    @SuppressWarnings("ImmutableEnumChecker") // Each zero is of an immutable class.
    private final Object zero;

    private final @Nullable NumberRange range;

    NumericFormat(Object zero, @Nullable NumberRange range) {
        this.zero = zero;
        this.range = range;
    }

    @Override
    public StoredType storedType() {
        return StoredType.N;
    }

    @Override
    public String format(Object value) {
        return switch (this) {
            case BIG_INTEGER ->
                ExactNumbers.checked(new BigDecimal((BigInteger) value)).toString();
            case BIG_DECIMAL -> ExactNumbers.checked((BigDecimal) value).toString();
            case DOUBLE -> Floats.spell(withinLimits((Double) value));
            case SHORTEST_FLOAT, SHORTEST_DOUBLE -> ExactNumbers.checkedText(spell(value));
            default -> spell(value);
        };
    }

    /** The number's text, even if it is more than {@code N} can hold. */
    String spell(Object value) {
        return switch (this) {
            case FLOAT -> Float.toString((float) Floats.finite((Float) value));
            case DOUBLE -> Floats.spell((Double) value);
            case BIG_DECIMAL -> decimal((BigDecimal) value);
            case SHORTEST_FLOAT, SHORTEST_DOUBLE -> Floats.shortest((Number) value);
            case EPOCH_SECONDS -> Long.toString(((Instant) value).getEpochSecond());
            case EPOCH_MILLIS -> Long.toString(TimeCounts.millis((Instant) value));
            case DURATION -> TimeCounts.format((Duration) value);
            case BOOLEAN -> (Boolean) value ? "1" : "0";
            default -> value.toString();
        };
    }

    @Override
    public Object parse(String text) {
        return switch (this) {
            case BYTE -> (byte) ExactNumbers.parseLong(text, Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SHORT -> (short) ExactNumbers.parseLong(text, Short.MIN_VALUE, Short.MAX_VALUE);
            case INT -> (int) ExactNumbers.parseLong(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
            case LONG -> ExactNumbers.parseLong(text, Long.MIN_VALUE, Long.MAX_VALUE);
            case EXPIRY_SECONDS ->
                ExactNumbers.isPlainWhole(text)
                        ? LONG.parse(text)
                        : ExactNumbers.floor(text, 0, NumberRange.LONG).longValue();
            case BIG_INTEGER -> ExactNumbers.parseWhole(text);
            case FLOAT, SHORTEST_FLOAT -> Floats.parseFloat(text);
            case DOUBLE, SHORTEST_DOUBLE -> Floats.parseDouble(text);
            case BIG_DECIMAL -> ExactNumbers.parse(text);
            case EPOCH_SECONDS, EPOCH_MILLIS -> TimeCounts.instant(text, this == EPOCH_MILLIS);
            case DURATION -> TimeCounts.duration(ExactNumbers.parseBounded(text), text);
            case BOOLEAN -> ExactNumbers.parseLong(text, 0, 1) == 1;
        };
    }

    @Override
    public String formatBound(Object value) {
        return value instanceof Instant time
                ? TimeCounts.seconds(time.getEpochSecond(), time.getNano())
                        .movePointRight(this == EPOCH_MILLIS ? 3 : 0)
                        .stripTrailingZeros()
                        .toPlainString()
                : format(value);
    }

    @Override
    public boolean survives(Object value) {
        return !(value instanceof Instant time)
                || time.truncatedTo(this == EPOCH_MILLIS ? ChronoUnit.MILLIS : ChronoUnit.SECONDS)
                        .equals(time);
    }

    @Override
    public boolean isExact() {
        return compareTo(LONG) <= 0 || this == BOOLEAN;
    }

    @Override
    public Object empty() {
        return zero;
    }

    @Override
    public boolean isEmpty(Object value) {
        return switch (this) {
            case FLOAT, DOUBLE, SHORTEST_FLOAT, SHORTEST_DOUBLE -> ((Number) value).doubleValue() == 0;
            case BIG_DECIMAL -> ((BigDecimal) value).signum() == 0;
            default -> zero.equals(value);
        };
    }

    @Override
    public @Nullable NumberRange range() {
        return range;
    }

    /** DynamoDB gives a number back with no exponent, no zeros at the end of its fraction, and no negative zero. */
    @Override
    public Object asStored(Object value) {
        if (value instanceof BigDecimal number && number.scale() != 0) {
            BigDecimal stripped = number.stripTrailingZeros();
            return stripped.scale() == number.scale() && number.scale() > 0
                    ? number
                    : stripped.setScale(Math.max(0, stripped.scale()));
        }
        boolean negativeZero =
                (value instanceof Float || value instanceof Double) && isEmpty(value) && !zero.equals(value);
        return negativeZero ? zero : TextFormat.super.asStored(value);
    }

    private static double withinLimits(double value) {
        double magnitude = Math.abs(Floats.finite(value));
        if (magnitude != 0 && (magnitude < SMALLEST || magnitude >= TOO_LARGE)) {
            throw ExactNumbers.beyondLimits(Double.toString(value), null);
        }
        return value;
    }

    private static String decimal(BigDecimal value) {
        return value.scale() >= 0 && value.scale() <= Limits.NUMBER_DIGITS ? value.toPlainString() : value.toString();
    }
}
