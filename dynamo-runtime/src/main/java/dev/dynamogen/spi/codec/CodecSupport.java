package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.spi.schema.KeyLayout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The rules on whole items that generated codecs share. */
public final class CodecSupport {
    private CodecSupport() {}

    /** Refuses an object of a subclass, whose own members would be dropped. */
    public static void refuseSubclass(Object item, Class<?> mapped) {
        if (item.getClass() != mapped) {
            throw new MappingException(
                    mapped.getName(),
                    "its subclass " + item.getClass().getName(),
                    "the fields of a subclass would be lost, so store subtypes through a sealed type",
                    null);
        }
    }

    /** Writes the attributes that no member maps, none of which may have a name that is mapped. */
    public static void writeOthers(@Nullable Map<String, AttributeValue> others, Set<String> mapped, ValueWriter out) {
        if (others == null) {
            return;
        }
        for (Map.Entry<String, AttributeValue> other : others.entrySet()) {
            if (other.getKey() == null) {
                throw new MappingException("the name of an attribute", "null");
            } else if (mapped.contains(other.getKey())) {
                throw Mismatches.of(
                        other.getKey(),
                        "an attribute that no field maps",
                        "a mapped one in the @OtherAttributes map",
                        "set its field, and take it out of the map");
            }
            RawCodec.INSTANCE.writeEntry(other.getKey(), other.getValue(), out);
        }
    }

    /** The failure for a row that has no type attribute, and a primary key that does not tell its type. */
    public static MappingException unclearType(KeyLayout layout, Function<String, @Nullable String> key) {
        List<String> fitting = layout.fitting(key);
        return new MappingException(
                "a type attribute, or a primary key that fits one type",
                "a key that fits " + (fitting.isEmpty() ? "none" : String.join(" and ", fitting)),
                fitting.isEmpty()
                        ? "add a type whose @Keys fit it, or mark a permitted type @UnknownType"
                        : "store the type attribute in the row, or give the types @Keys with different prefixes",
                null);
    }

    /** The failure for an object of a sealed type that is of none of its mapped types. */
    public static MappingException unmappedType(Object item) {
        return new MappingException("one of the mapped types", item.getClass().getName());
    }

    /** The other attributes as a load gives them. */
    public static Map<String, AttributeValue> othersAsStored(@Nullable Map<String, AttributeValue> others) {
        return others == null ? new LinkedHashMap<>() : RawCodec.MAP.asStored(others);
    }

    /**
     * A time as a member will read it back.
     *
     * @param clock the codec of the time that the member is, wraps or is converted to
     */
    public static <V, C> V stamp(ValueCodec<V> member, ValueCodec<C> clock, C now) {
        return Objects.requireNonNull(member.fromValue(clock.toValue(now)));
    }

    /** A creation time: the one that the item has, or the present if that is null or the start of the epoch. */
    public static <V, C> V created(ValueCodec<V> member, ValueCodec<C> clock, C now, @Nullable V time, C epoch) {
        if (time == null || member.isNull(time) || time.equals(epoch)) {
            return stamp(member, clock, now);
        }
        boolean isEpoch = !epoch.getClass().isInstance(time) && epoch.equals(clock.fromValue(member.toValue(time)));
        return isEpoch ? stamp(member, clock, now) : time;
    }

    /** A version or an expiry as it is stored; 0 when it is not. */
    public static <V> long whole(ValueCodec<V> codec, @Nullable V value) {
        String number = codec.toValue(value).n();
        return number == null ? 0 : Long.parseLong(number);
    }

    /** What an absent attribute reads as: the given stored value, decoded afresh each time. */
    public static <V> Supplier<V> fallback(ValueCodec<V> codec, AttributeValue stored) {
        return () -> Objects.requireNonNull(codec.fromValue(stored));
    }

    /** What an absent attribute reads as: zero, false or an empty value. */
    public static <V> Supplier<V> zero(ValueCodec<V> codec) {
        return () -> Objects.requireNonNull(codec.empty());
    }

    /** No less than an item's size in bytes, found at no cost when a codec has just encoded the item. */
    public static int sizeBound(Map<String, AttributeValue> item) {
        return item instanceof PairMap encoded
                ? (int) Math.min(encoded.sizeBound, Limits.ITEM_BYTES)
                : ItemSize.of(item);
    }
}
