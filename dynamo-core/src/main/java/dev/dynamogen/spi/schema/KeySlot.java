package dev.dynamogen.spi.schema;

import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.schema.Limits;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A variable part of a key template.
 *
 * @param attribute the top-level attribute that it is made from
 * @param fields the way from there down to a nested member
 * @param width the digits that a number is padded to, or 0 for text and for a number that is not padded
 * @param shards how many shards it spreads the member's values over, or 0
 * @param buckets the buckets that it sorts the member's times into, if any
 */
public record KeySlot(
        String attribute,
        List<String> fields,
        int width,
        int shards,
        @Nullable TimeBuckets buckets) {
    /** The most partitions that one query reads for its buckets and shards. */
    public static final int MOST_PARTITIONS = 1_000;

    /** A part that is the attribute's own text. */
    public KeySlot(String attribute, int width) {
        this(attribute, List.of(), width, 0, null);
    }

    /** Reads what stands between the braces. */
    static KeySlot of(String inside) {
        int first = inside.indexOf(':');
        if (first > 0 && inside.substring(first).matches(":[^{]*(yy|uu|YY|MM|dd|HH)[^{]*")) {
            TimeBuckets buckets = TimeBuckets.of(inside.substring(first + 1).strip());
            return named(inside.substring(0, first), 0, 0, buckets);
        }
        int mark = Math.max(inside.lastIndexOf(':'), inside.lastIndexOf('%'));
        String name = mark < 0 ? inside : inside.substring(0, mark);
        String digits = mark < 0 ? "" : inside.substring(mark + 1).strip();
        int count = digits.matches("[0-9]{1,4}") ? Integer.parseInt(digits) : 0;
        if (mark >= 0 && inside.charAt(mark) == '%') {
            if (name.isBlank() || name.contains(":") || count == 0 || count > MOST_PARTITIONS) {
                throw new IllegalArgumentException("{" + inside
                        + "} is not a valid shard; write {name%count} with a count of 1 to " + MOST_PARTITIONS);
            }
            return named(name, 0, count, null);
        } else if (name.isBlank()
                || name.contains("{")
                || (mark >= 0 && (count == 0 || count > Limits.NUMBER_DIGITS))) {
            throw new IllegalArgumentException("{" + inside + "} is not {name}, {name:width} with a width of 1 to "
                    + Limits.NUMBER_DIGITS + ", {name:yyyy-MM-dd} or {name%count}");
        }
        return named(name, count, 0, null);
    }

    private static KeySlot named(String name, int width, int shards, @Nullable TimeBuckets buckets) {
        List<String> names = List.of(name.strip().split("\\.", -1));
        return new KeySlot(names.get(0), names.subList(1, names.size()), width, shards, buckets);
    }

    /** Where its member is in an item. */
    @SuppressWarnings("exports")
    public Path path() {
        Path path = Path.of(attribute);
        for (String field : fields) {
            path = path.field(field);
        }
        return path;
    }

    /** Whether it is a bucket or a shard, which many values have in common. */
    public boolean spreads() {
        return shards > 0 || buckets != null;
    }

    /** Whether it is a bucket whose names sort as their times do. */
    public boolean hasOrderedBuckets() {
        return buckets != null && buckets.keepsOrder();
    }

    /** Whether it is the whole value of its attribute, so that the attribute can be read back from a key. */
    public boolean isWhole() {
        return fields.isEmpty() && !spreads();
    }

    /** Whether it is the whole value of this attribute. */
    public boolean holds(String other) {
        return isWhole() && attribute.equals(other);
    }

    /** The bucket or shard of the member's stored text; the text itself for any other part. */
    String spread(String stored) {
        if (shards > 0) {
            CRC32 sum = new CRC32();
            sum.update(stored.getBytes(StandardCharsets.UTF_8));
            return Long.toString(sum.getValue() % shards);
        } else if (buckets == null) {
            return stored;
        }
        LocalDateTime time = buckets.time(stored, false);
        if (time == null) {
            throw new IllegalArgumentException(this + " needs a time, but " + path() + " is \"" + stored + "\"");
        }
        return buckets.name(time);
    }

    /** The text that it is read from. */
    String source() {
        return buckets == null ? toString() : "{" + path() + ":" + buckets.source() + "}";
    }

    /** The part as it is written. */
    @Override
    public String toString() {
        String kind = buckets != null ? ":" + buckets : shards > 0 ? "%" + shards : width > 0 ? ":" + width : "";
        return "{" + path() + kind + "}";
    }
}
