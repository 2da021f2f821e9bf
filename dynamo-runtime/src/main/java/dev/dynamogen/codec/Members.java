package dev.dynamogen.codec;

import dev.dynamogen.schema.StoredType;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The rules on whole items that generated codecs share. */
public final class Members {
    private Members() {}

    /** Refuses an object of a subclass, whose own members would be dropped. */
    public static void refuseSubclass(Object item, Class<?> mapped) {
        if (item.getClass() != mapped) {
            throw new MappingException(
                    mapped.getName(),
                    "its subclass " + item.getClass().getName(),
                    "the members of a subclass would be lost, so store subtypes through a sealed type",
                    null);
        }
    }

    /** Writes the attributes that no member maps, none of which may have a name that is mapped. */
    public static void writeOthers(@Nullable Map<String, AttributeValue> others, Set<String> mapped, ValueWriter out) {
        if (others == null) {
            return;
        }
        for (Map.Entry<String, AttributeValue> other : others.entrySet()) {
            out.attribute = null;
            if (other.getKey() == null) {
                throw new MappingException("the name of an attribute", "null");
            }
            out.name(other.getKey());
            if (mapped.contains(other.getKey())) {
                throw new MappingException(
                        "an attribute that no member maps", "a mapped one in the @OtherAttributes map");
            }
            RawCodec.INSTANCE.writeNullable(other.getValue(), out);
        }
    }

    /** Reads the type attribute, which must mark the type that is being read. */
    public static void readMarker(ValueReader in, String marker) {
        String stored = in.expect(StoredType.S).readText();
        if (!stored.equals(marker)) {
            throw MappingException.unreadable(MappingException.quote(marker), stored, null);
        }
    }

    /** The failure for a type attribute that is absent or marks none of the known types. */
    public static MappingException unknownType(String attribute, @Nullable String marker, String known) {
        String got = marker == null ? "no string" : MappingException.quote(marker);
        return new MappingException(
                        "one of " + known, got, "to read other types too, mark a permitted type @UnknownType", null)
                .within(attribute);
    }

    /** The failure for an object of a sealed type that is of none of its mapped types. */
    public static MappingException unmappedType(Object item) {
        return new MappingException("one of the mapped types", item.getClass().getName());
    }

    /** The time as it will read back, which is no finer than its stored form. */
    public static Instant asStored(ValueCodec<Instant> codec, Instant time) {
        return Objects.requireNonNull(codec.fromValue(codec.toValue(time)));
    }

    /** A creation time: the one that the item has, or else the present. */
    public static Instant created(ValueCodec<Instant> codec, @Nullable Instant time, Instant now) {
        return time == null || time.equals(Instant.EPOCH) ? asStored(codec, now) : time;
    }

    /** A version or an expiry as it is stored; 0 when it is not. */
    public static <V> long whole(ValueCodec<V> codec, @Nullable V value) {
        String number = codec.toValue(value).n();
        return number == null ? 0 : Long.parseLong(number);
    }

    /** What an absent attribute reads as: the given stored value, decoded afresh each time. */
    public static <V> Supplier<V> fallback(ValueCodec<V> codec, AttributeValue stored) {
        return new Fallback<>(codec, stored);
    }

    /** What an absent attribute reads as: zero, false or an empty value. */
    public static <V> Supplier<V> zero(ValueCodec<V> codec) {
        return new Fallback<>(codec, null);
    }

    private record Fallback<V>(
            ValueCodec<V> codec, @Nullable AttributeValue stored) implements Supplier<V> {
        @Override
        public V get() {
            return Objects.requireNonNull(stored == null ? codec.empty() : codec.fromValue(stored));
        }
    }
}
