package dev.dynamogen.internal.plan;

import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeyTemplate;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** The text of a derived key, and the ends of ranges over it. */
public final class TemplateText {
    private TemplateText() {}

    /** The text that stands for the value in a slot, or null when no key can hold it. */
    static <V> @Nullable String part(KeyTemplate template, int slot, V value, PlanValues<V> values) {
        if (template.slots().get(slot).spreads() && !values.isKnown(value)) {
            return template.slots().get(slot).toString();
        }
        return values.keyPart(value, given -> {
            try {
                return template.part(slot, given);
            } catch (IllegalArgumentException unstorable) {
                return null;
            }
        });
    }

    /** Whether keys that agree before the slot are in the order of its values. */
    public static boolean keepsOrder(ItemSchema schema, KeyTemplate template, int slot) {
        AttributeSchema member =
                MemberPaths.at(schema, template.slots().get(slot).path());
        return member != null && template.keepsOrder(slot, member.shape());
    }

    /** The least whole number at or above a lower end, or the greatest at or below an upper one. */
    static BigInteger whole(String number, boolean upper, boolean strict) {
        BigDecimal end = new BigDecimal(number);
        BigInteger outside = end.setScale(0, upper == strict ? RoundingMode.CEILING : RoundingMode.FLOOR)
                .toBigInteger();
        if (strict) {
            return upper ? outside.subtract(BigInteger.ONE) : outside.add(BigInteger.ONE);
        }
        return end.setScale(0, upper ? RoundingMode.FLOOR : RoundingMode.CEILING)
                .toBigInteger();
    }

    /** A text above every text that starts with the prefix, or null when there is none. */
    static @Nullable String above(String prefix) {
        for (int end = prefix.length(); end > 0; end = prefix.offsetByCodePoints(end, -1)) {
            int last = prefix.codePointBefore(end);
            if (last < Character.MAX_CODE_POINT) {
                int next = last + 1 == Character.MIN_SURROGATE ? Character.MAX_SURROGATE + 1 : last + 1;
                return prefix.substring(0, end - Character.charCount(last)) + Character.toString(next);
            }
        }
        return null;
    }

    /**
     * The part of the highest keys whose part is at most the given text. A shorter part can sort higher, because its
     * delimiter is then compared with the text's next character: {@code p1|} is above {@code p1a|}.
     */
    static String highest(String text, String delimiter) {
        int mark = delimiter.codePointAt(0);
        int end = 0;
        while (end < text.length() && text.codePointAt(end) > mark) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end);
    }
}
