package dev.dynamogen.attribute;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.codec.RangeEnd;
import dev.dynamogen.codec.ValueCodec;
import dev.dynamogen.expression.Path;
import dev.dynamogen.schema.AttributeSchema;
import dev.dynamogen.schema.AttributeSchema.Trait;
import dev.dynamogen.schema.Shape;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Where a value is stored in an item, and how. Generated code builds each {@link Attr} from one.
 *
 * @param <V> the Java type of the value
 */
public final class Place<V> {
    static final AttributeValue NULL = AttributeValue.createNul(true);

    private final Path path;
    private final AttributeSchema attribute;
    private final ValueCodec<V> codec;
    private final @Nullable Supplier<V> whenAbsent;
    private final boolean omitsEmpty;

    private Place(
            Path path,
            AttributeSchema attribute,
            ValueCodec<V> codec,
            @Nullable Supplier<V> whenAbsent,
            boolean omitsEmpty) {
        this.path = path;
        this.attribute = attribute;
        this.codec = codec;
        this.whenAbsent = whenAbsent;
        this.omitsEmpty = omitsEmpty;
    }

    /** A top-level attribute, as its schema's look-up returns it. */
    public static <V> Place<V> of(@Nullable AttributeSchema attribute, ValueCodec<V> codec) {
        Objects.requireNonNull(attribute, "attribute");
        return new Place<>(Path.of(attribute.name()), attribute, codec, null, false);
    }

    /** The same place, where absence reads as the given value. */
    public Place<V> whenAbsent(Supplier<V> value) {
        return new Place<>(path, attribute, codec, value, omitsEmpty);
    }

    /** The same place, where the value that absence reads as is left out rather than stored. */
    public Place<V> omitEmpty() {
        return new Place<>(path, attribute, codec, whenAbsent, true);
    }

    /** The way to it from the top of the item. */
    public Path path() {
        return path;
    }

    /** Its stored form. */
    public Shape shape() {
        return attribute.shape();
    }

    /** Whether it is the member with this Java name. */
    public boolean isMember(String name) {
        return attribute.member().equals(name);
    }

    /** Reads what an item holds here, given null when it holds nothing. */
    public @Nullable V read(@Nullable AttributeValue stored) {
        V value = stored == null ? null : decode(stored);
        if (value == null && attribute.is(Trait.REQUIRED)) {
            throw new MappingException("a value", stored == null ? "none" : "NULL").within(path.toString());
        }
        if (value != null || (stored != null && attribute.is(Trait.WRITES_NULL))) {
            return value;
        }
        return whenAbsent == null ? codec.ofNull() : whenAbsent.get();
    }

    /** The stored form of the value that absence reads as. */
    public AttributeValue absentValue() {
        return encode(whenAbsent == null ? null : whenAbsent.get());
    }

    AttributeValue encode(@Nullable V value) {
        try {
            return codec.toValue(value);
        } catch (MappingException e) {
            throw e.within(path.toString());
        }
    }

    /** What storing an item with this value leaves here; null for nothing. */
    @Nullable
    AttributeValue stored(@Nullable V value) {
        AttributeValue stored = encode(value);
        if (isNull(stored)) {
            refuseIfRequired();
            return attribute.is(Trait.WRITES_NULL) && !(omitsEmpty && value != null) ? NULL : null;
        }
        return omitsEmpty && value != null && codec.isEmpty(value) ? null : stored;
    }

    AttributeValue bound(V value) {
        try {
            return codec.toBound(value);
        } catch (MappingException e) {
            throw e.within(path.toString());
        }
    }

    private @Nullable V decode(AttributeValue stored) {
        try {
            return codec.fromValue(stored);
        } catch (MappingException e) {
            throw e.within(path.toString());
        }
    }

    /** Compares what is stored here with the end of a range by their Java values. Neither is {@code NULL}. */
    public int compareByValue(AttributeValue stored, AttributeValue end) {
        return RangeEnd.compare(Objects.requireNonNull(decode(stored)), end, codec, ValueOrder::compare);
    }

    void refuseIfRequired() {
        if (attribute.is(Trait.REQUIRED)) {
            throw new IllegalArgumentException(
                    path + " is required, so it cannot be removed or set to null or an empty set");
        }
    }

    /** DynamoDB takes an absent set for an empty one and removes an emptied one, so absence must read as empty. */
    void refuseIfAbsenceHasMembers() {
        boolean isMember = !attribute.name().isEmpty();
        if (isMember && attribute.is(Trait.WRITES_NULL) && (whenAbsent == null || !isNull(absentValue()))) {
            throw new IllegalArgumentException(
                    path
                            + " reads as its initial members when it is absent, and DynamoDB removes a set that becomes empty; use set(...) with the whole set, or let the field start empty");
        }
    }

    /** What an update builds on when nothing is stored here: the member's default if it has one, else the fallback. */
    AttributeValue startingFrom(AttributeValue fallback) {
        AttributeValue absent = attribute.is(Trait.DEFAULTED) ? absentValue() : NULL;
        return isNull(absent) ? fallback : absent;
    }

    <F> Place<F> field(String name, ValueCodec<F> fieldCodec) {
        return new Place<>(
                path.field(name), Objects.requireNonNull(shape().field(name), name), fieldCodec, null, false);
    }

    /** An element of this list or a value of this map, where null is stored as {@code NULL}. */
    <E> Place<E> inside(Path inner, ValueCodec<E> innerCodec) {
        Shape element = Objects.requireNonNullElse(shape().element(), Shape.ANY);
        return new Place<>(inner, AttributeSchema.of("", "", element, Trait.WRITES_NULL), innerCodec, null, false);
    }

    /** A member of this set. */
    <E> Place<E> member(ValueCodec<E> memberCodec) {
        return inside(path, memberCodec);
    }

    static boolean isNull(AttributeValue value) {
        return value.type() == AttributeValue.Type.NUL;
    }
}
