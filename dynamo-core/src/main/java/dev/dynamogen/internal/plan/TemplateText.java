package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.plan.AttributeTest.End;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.KeyTemplate;
import dev.dynamogen.spi.schema.Shape;
import dev.dynamogen.spi.schema.TimeBuckets;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The text of one slot of a derived key, and the ends of ranges over it.
 *
 * @param <V> the type of the values
 */
public record TemplateText<V>(KeyTemplate template, int index, PlanValues<V> values) {
    /** Whether keys that agree before the slot are in the order of its values. */
    public static boolean keepsOrder(ItemSchema schema, KeyTemplate template, int index) {
        KeySlot slot = template.slots().get(index);
        Shape shape = MemberPaths.shape(schema, slot.path());
        boolean endsAlike = template.literals().get(index + 1).isEmpty() || shape.isFixedWidth();
        // Without padding, 10 sorts before 9.
        return shape.keepsOrder()
                && !slot.spreads()
                && (slot.width() > 0 || (shape.type() != StoredType.N && endsAlike));
    }

    /** The text that stands for the value, or null when no key can hold it. */
    @Nullable
    String of(V value) {
        return made(value, this::part);
    }

    /** The texts of those values that a key can hold. A shard or a bucket comes once, and buckets come earliest first. */
    List<String> ofEach(List<V> given) {
        if (slot().spreads() && given.stream().allMatch(values::isKnown)) {
            return values.keyParts(given, this::spread);
        }
        Stream<String> texts = given.stream().map(this::of).filter(Objects::nonNull);
        return (slot().spreads() ? texts.distinct() : texts).toList();
    }

    private List<String> spread(List<String> given) {
        TimeBuckets buckets = slot().buckets();
        List<String> ordered = new ArrayList<>(given);
        if (buckets != null) {
            ordered.sort(Comparator.comparing(
                    text -> buckets.time(text, false), Comparator.nullsFirst(Comparator.naturalOrder())));
        }
        return ordered.stream()
                .map(this::part)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private @Nullable String part(String given) {
        try {
            return template.part(index, given);
        } catch (IllegalArgumentException unstorable) {
            return null;
        }
    }

    /** The key at one end of a range of the slot's values, among those that begin with the prefix; null above all text. */
    @Nullable
    String end(String prefix, @Nullable End<V> end, boolean upper) {
        String text = end == null ? extreme(upper) : made(end.value(), given -> endText(given, upper, end.strict()));
        if (text == null) {
            return upper ? above(prefix) : prefix;
        }
        // A strict end can leave out the keys that have its part only when the part has one width.
        boolean leavesOut = end != null && end.strict() && hasOneWidth();
        boolean isAbovePart = upper ? !leavesOut : leavesOut;
        return isAbovePart ? aboveKeys(prefix + text) : prefix + text;
    }

    /** The highest or lowest text of a padded number; null for any other part. */
    private @Nullable String extreme(boolean upper) {
        return slot().width() > 0 ? (upper ? "9" : "0").repeat(slot().width()) : null;
    }

    /** A text that no key is above whose text up to the end of this part is the given one. */
    private @Nullable String aboveKeys(String start) {
        if (slot().spreads()) {
            return start + TextTests.TOP;
        } else if (after().isEmpty()) {
            return start;
        }
        return above(start + (slot().width() > 0 ? after() : Character.toString(after().codePointAt(0))));
    }

    /** Whether {@link #end} lets through nothing outside the range. The buckets at its ends have rows outside it. */
    boolean isExact(@Nullable End<V> end) {
        return end != null
                && !slot().spreads()
                && (slot().width() > 0 || hasOneWidth() || (after().isEmpty() && !end.strict()));
    }

    private @Nullable String endText(String value, boolean upper, boolean strict) {
        TimeBuckets buckets = slot().buckets();
        if (buckets != null) {
            LocalDateTime time = buckets.time(value, upper && strict);
            return time == null || time.getYear() < 0 || time.getYear() > 9999 ? null : buckets.name(time);
        } else if (slot().width() > 0) {
            BigInteger number = whole(value, upper, strict);
            boolean tooLarge = number.compareTo(BigInteger.TEN.pow(slot().width())) >= 0;
            if (upper ? number.signum() < 0 : tooLarge) {
                // The range is outside what the slot can hold, so this end lies beyond every digit.
                return upper ? "/" : ":";
            }
            return tooLarge
                    ? "9".repeat(slot().width())
                    : template.part(index, number.max(BigInteger.ZERO).toString());
        }
        return upper && !after().isEmpty() && !hasOneWidth() ? highest(value, after()) : value;
    }

    /** Whether it is text that sorts as it is, although a delimiter follows. */
    private boolean hasOneWidth() {
        return slot().width() == 0
                && !after().isEmpty()
                && after().charAt(0) < Character.MIN_SURROGATE
                && keepsOrder(values.schema(), template, index);
    }

    private @Nullable String made(V value, Function<String, @Nullable String> make) {
        return slot().spreads() && !values.isKnown(value) ? slot().toString() : values.keyPart(value, make);
    }

    private KeySlot slot() {
        return template.slots().get(index);
    }

    private String after() {
        return template.literals().get(index + 1);
    }

    /** The least whole number at or above a lower end, or the greatest at or below an upper one. */
    static BigInteger whole(String number, boolean upper, boolean strict) {
        BigInteger rounded = new BigDecimal(number)
                .setScale(0, upper == strict ? RoundingMode.CEILING : RoundingMode.FLOOR)
                .toBigInteger();
        return strict ? rounded.add(BigInteger.valueOf(upper ? -1 : 1)) : rounded;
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
