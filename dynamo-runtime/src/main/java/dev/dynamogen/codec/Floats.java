package dev.dynamogen.codec;

import java.math.BigDecimal;

/** Binary floating point as decimal text. */
final class Floats {
    /** Every decimal of this many digits is a distinct double, and its digits are exact in one. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    /** Java prints numbers from this size on with an exponent. */
    private static final double PLAIN_LIMIT = 1e7;

    private Floats() {}

    static double finite(double value) {
        if (!Double.isFinite(value)) {
            throw new MappingException("a finite number", Double.toString(value));
        }
        return value;
    }

    static String spell(double value) {
        double magnitude = Math.abs(finite(value));
        long hundredths = (long) (magnitude * 100 + 0.5);
        return magnitude < PLAIN_LIMIT && hundredths != 0 && hundredths / 100.0 == magnitude
                ? spellHundredths(value < 0, hundredths)
                : Double.toString(value);
    }

    /** Prices and measurements mostly have two decimals, and the JDK's general algorithm is slow. */
    private static String spellHundredths(boolean negative, long hundredths) {
        int fraction = (int) (hundredths % 100);
        StringBuilder text = new StringBuilder(12);
        (negative ? text.append('-') : text)
                .append((int) (hundredths / 100))
                .append('.')
                .append((char) ('0' + fraction / 10));
        return (fraction % 10 == 0 ? text : text.append((char) ('0' + fraction % 10))).toString();
    }

    static double parseDouble(CharSequence text) {
        int length = text.length();
        int first = length > 0 && text.charAt(0) == '-' ? 1 : 0;
        if (length == first || length - first > EXACT_DIGITS) {
            return parseDoubleSlowly(text.toString());
        }
        long digits = 0;
        int point = -1;
        for (int i = first; i < length; i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                digits = digits * 10 + (c - '0');
            } else if (c == '.' && point < 0 && i > first) {
                point = i;
            } else {
                return parseDoubleSlowly(text.toString());
            }
        }
        // Both operands are exact, so the one division rounds correctly.
        double value = point < 0 ? (double) digits : digits / POWERS_OF_TEN[length - point - 1];
        return first == 1 ? -value : value;
    }

    private static double parseDoubleSlowly(String text) {
        BigDecimal stored = ExactNumbers.parse(text);
        double value = Double.parseDouble(text);
        if (!fits(stored, value, 0x1p53)
                && !(Double.isFinite(value) && new BigDecimal(Double.toString(value)).compareTo(stored) == 0)) {
            throw doesNotFit("double", text);
        }
        return value;
    }

    static float parseFloat(String text) {
        BigDecimal stored = ExactNumbers.parse(text);
        float value = Float.parseFloat(text);
        if (!fits(stored, value, 0x1p24)
                && !(Float.isFinite(value) && new BigDecimal(Float.toString(value)).compareTo(stored) == 0)) {
            throw doesNotFit("float", text);
        }
        return value;
    }

    /**
     * Fraction digits beyond the type's precision are rounded, because DynamoDB's own additions produce them. Overflow,
     * underflow and a change to the whole part are refused.
     */
    private static boolean fits(BigDecimal stored, double value, double wholeLimit) {
        if (value == 0 || Double.isInfinite(value)) {
            return stored.signum() == 0;
        }
        if (Math.abs(value) < wholeLimit) {
            return true;
        }
        BigDecimal lastDigit = stored.stripTrailingZeros().ulp().max(BigDecimal.ONE);
        return new BigDecimal(value).subtract(stored).abs().compareTo(lastDigit) < 0;
    }

    private static MappingException doesNotFit(String type, String text) {
        return new MappingException(
                "a number that fits a " + type, MappingException.shorten(text), "make the member a BigDecimal", null);
    }
}
