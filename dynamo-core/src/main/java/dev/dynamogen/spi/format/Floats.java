package dev.dynamogen.spi.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** Binary floating point as decimal text. */
public final class Floats {
    /** Every decimal of this many digits is a distinct double, and its digits are exact in one. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    /** Java prints numbers from this size on with an exponent. */
    private static final double PLAIN_LIMIT = 1e7;

    private static final int FEWEST_DIGITS = 2;

    private Floats() {}

    static double finite(double value) {
        if (!Double.isFinite(value)) {
            throw new FormatException("a finite number", Double.toString(value));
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

    public static double parseDouble(String text) {
        int length = text.length();
        int first = length > 0 && text.charAt(0) == '-' ? 1 : 0;
        if (length == first || length - first > EXACT_DIGITS) {
            return parseDoubleSlowly(text);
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
                return parseDoubleSlowly(text);
            }
        }
        // Both operands are exact, so the one division rounds correctly.
        double value = point < 0 ? (double) digits : digits / POWERS_OF_TEN[length - point - 1];
        return first == 1 ? -value : value;
    }

    /** Digits beyond the type's precision are rounded, because DynamoDB's own additions produce them. */
    private static double parseDoubleSlowly(String text) {
        ExactNumbers.parse(text); // The JDK would also take hexadecimal digits and a suffix.
        return inRange(Double.parseDouble(text), "double", text);
    }

    static float parseFloat(String text) {
        ExactNumbers.parse(text);
        return (float) inRange(Float.parseFloat(text), "float", text);
    }

    private static double inRange(double value, String type, String text) {
        if (!Double.isFinite(value)) {
            throw new FormatException(
                    "a number that fits a " + type, FormatException.shorten(text), "make the field a BigDecimal", null);
        }
        return value;
    }

    /**
     * A {@code float} or {@code double} with the fewest digits that read back, as Java prints it from JDK 19 on. JDK 17
     * prints {@code 2e23} as {@code 1.9999999999999998E23}, which to DynamoDB is another key.
     */
    static String shortest(Number value) {
        if (finite(value.doubleValue()) == 0) {
            return "0.0";
        }
        BigDecimal exact = new BigDecimal(value.doubleValue());
        for (int digits = FEWEST_DIGITS; ; digits++) {
            // At a power of two, the decimals that read back reach further up than down.
            for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP)) {
                BigDecimal rounded = exact.round(new MathContext(digits, mode));
                String text = rounded.toString();
                if ((value instanceof Float ? Float.parseFloat(text) : Double.parseDouble(text))
                        == value.doubleValue()) {
                    return print(rounded.stripTrailingZeros());
                }
            }
        }
    }

    private static String print(BigDecimal number) {
        int exponent = number.precision() - number.scale() - 1;
        boolean plain = exponent >= -3 && exponent < 7;
        BigDecimal digits = plain ? number : number.scaleByPowerOfTen(-exponent);
        return digits.setScale(Math.max(1, digits.scale())).toPlainString() + (plain ? "" : "E" + exponent);
    }
}
