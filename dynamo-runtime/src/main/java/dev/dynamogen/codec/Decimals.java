package dev.dynamogen.codec;

import dev.dynamogen.schema.Limits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** Exact numbers: reading them from text, and DynamoDB's limits on them. */
final class Decimals {
    /** Bounds the work that hostile text can cause; parsing digits takes quadratic time. */
    static final int MAX_CHARACTERS = 2_000;

    private static final int SAFE_LONG_DIGITS = 18;

    private Decimals() {}

    static BigDecimal parse(String text) {
        if (text.length() > MAX_CHARACTERS) {
            throw tooLong(text.length());
        }
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 'e') { // BigDecimal would take the digits of every script.
                throw MappingException.unreadable("a number", text, null);
            }
        }
        try {
            return new BigDecimal(text);
        } catch (NumberFormatException e) {
            throw MappingException.unreadable("a number", text, e);
        }
    }

    static MappingException tooLong(long characters) {
        return new MappingException("a number of at most " + MAX_CHARACTERS + " characters", Long.toString(characters));
    }

    static long parseLong(CharSequence text, long min, long max) {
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

    private static long parseLongSlowly(CharSequence text, long min, long max) {
        BigInteger whole = parseWhole(text.toString());
        if (whole.bitLength() >= Long.SIZE || whole.longValue() < min || whole.longValue() > max) {
            throw new MappingException("a whole number from " + min + " to " + max, MappingException.shorten(text));
        }
        return whole.longValue();
    }

    static BigInteger parseWhole(String text) {
        BigDecimal value = parseBounded(text);
        if (value.scale() > 0) {
            throw new MappingException("a whole number", MappingException.shorten(text));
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

    static String checkedText(String text) {
        checked(parse(text));
        return text;
    }

    /** The same number, with no more digits than DynamoDB takes. */
    static BigDecimal checked(BigDecimal value) {
        if (value.signum() == 0) {
            return value.scale() < 0 || value.scale() > Limits.NUMBER_DIGITS ? BigDecimal.ZERO : value;
        }
        long exponent = (long) value.precision() - value.scale() - 1;
        if (exponent < Limits.NUMBER_MIN_EXPONENT || exponent > Limits.NUMBER_MAX_EXPONENT) {
            throw outOfRange(value.toString());
        }
        if (value.precision() <= Limits.NUMBER_DIGITS) {
            return value;
        }
        BigDecimal rounded = value.round(new MathContext(Limits.NUMBER_DIGITS));
        if (rounded.compareTo(value) != 0) {
            throw new MappingException(
                    "a number of at most " + Limits.NUMBER_DIGITS + " digits",
                    MappingException.shorten(value.toString()),
                    "round it, or store it with @AsString",
                    null);
        }
        return rounded;
    }

    static MappingException outOfRange(String text) {
        return new MappingException(
                "a number of magnitude 1E-130 to 9.99E+125, or zero", MappingException.shorten(text));
    }
}
