package dev.dynamogen.spi.format;

import dev.dynamogen.internal.expression.Decimals;
import dev.dynamogen.internal.expression.ExpressionException;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.spi.schema.NumberRange;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Reads numbers from text with no loss, whether they are stored as {@code N} or, with any number of digits, as {@code S}. */
public final class ExactNumbers {
    /** Bounds the work that hostile text can cause; parsing digits takes quadratic time. */
    static final int MAX_CHARACTERS = 2_000;

    private static final int SAFE_LONG_DIGITS = 18;

    private ExactNumbers() {}

    public static BigDecimal parse(String text) {
        if (text.length() > MAX_CHARACTERS) {
            throw tooLong(text.length());
        }
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 'e') { // BigDecimal would take the digits of every script.
                throw FormatException.unreadable("a number", text, null);
            }
        }
        try {
            return new BigDecimal(text);
        } catch (NumberFormatException e) {
            throw FormatException.unreadable("a number", text, e);
        }
    }

    static FormatException tooLong(long characters) {
        return new FormatException("a number of at most " + MAX_CHARACTERS + " characters", Long.toString(characters));
    }

    public static long parseLong(String text, long min, long max) {
        int length = text.length();
        int first = length > 0 && text.charAt(0) == '-' ? 1 : 0;
        if (length == first || length - first > SAFE_LONG_DIGITS) {
            return parseLongSlowly(text, min, max);
        }
        long value = 0;
        for (int i = first; i < length; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return parseLongSlowly(text, min, max);
            }
            value = value * 10 + digit;
        }
        value = first == 1 ? -value : value;
        return value < min || value > max ? parseLongSlowly(text, min, max) : value;
    }

    /** Whether the text of a number has neither a point nor an exponent. */
    static boolean isPlainWhole(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '.' || text.charAt(i) > '9') {
                return false;
            }
        }
        return true;
    }

    /** The number rounded down to so many fraction digits, which must then lie in the range. */
    static BigDecimal floor(String text, int digits, NumberRange range) {
        BigDecimal value = parseBounded(text).setScale(digits, RoundingMode.FLOOR);
        if (!range.holds(value)) {
            throw new FormatException(
                    "a number from " + range.lowest() + " to " + range.highest(), FormatException.shorten(text));
        }
        return value;
    }

    private static long parseLongSlowly(String text, long min, long max) {
        BigInteger whole = parseWhole(text);
        if (whole.bitLength() >= Long.SIZE || whole.longValue() < min || whole.longValue() > max) {
            throw new FormatException("a whole number from " + min + " to " + max, FormatException.shorten(text));
        }
        return whole.longValue();
    }

    static BigInteger parseWhole(String text) {
        BigDecimal value = parseBounded(text);
        if (value.scale() > 0) {
            throw new FormatException("a whole number", FormatException.shorten(text));
        }
        return value.toBigInteger();
    }

    /** The number without trailing zeros, with an exponent that is small enough to calculate with. */
    static BigDecimal parseBounded(String text) {
        BigDecimal value = parse(text);
        if (value.signum() != 0 && Math.abs((long) value.scale()) > MAX_CHARACTERS) {
            throw tooLong(Math.abs((long) value.scale()));
        }
        return value.stripTrailingZeros();
    }

    /** The same number, with no more digits than DynamoDB takes; its scale is kept where that is possible. */
    public static BigDecimal checked(BigDecimal value) {
        if (value.precision() <= Limits.NUMBER_DIGITS && value.scale() >= 0 && value.scale() <= Limits.NUMBER_DIGITS) {
            return value;
        }
        try {
            BigDecimal stripped = Decimals.checked(value);
            return value.precision() <= Limits.NUMBER_DIGITS && value.signum() != 0 ? value : stripped;
        } catch (ExpressionException e) {
            throw beyondLimits(value.toString(), e);
        }
    }

    static FormatException beyondLimits(String text, @Nullable Throwable cause) {
        return new FormatException(
                "a number of at most 38 digits, from 1E-130 to 9.99E+125 in size",
                FormatException.shorten(text),
                "round it, or store it with @AsString",
                cause);
    }

    static String checkedText(String text) {
        checked(parse(text));
        return text;
    }
}
