package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A collection stored as {@code SS}, {@code NS} or {@code BS}, which needs a member and no two that DynamoDB holds equal.
 *
 * @param <E> the type of a member
 * @param <C> the Java collection
 */
public final class SetCodec<E, C extends Collection<E>> extends CollectionCodec<E, C> {
    private final StoredType type;

    SetCodec(StoredType memberType, ValueCodec<E> member, Supplier<C> factory) {
        super(memberType.set(), member, factory);
        this.type = memberType.set();
    }

    /** The codec of a set. */
    public static <E> ValueCodec<Set<E>> ofSet(ValueCodec<E> member) {
        return new SetCodec<>(Objects.requireNonNull(member.storedType()), member, LinkedHashSet::new);
    }

    /** The codec of a list that is stored as a set. */
    public static <E> ValueCodec<List<E>> ofList(ValueCodec<E> member) {
        return new SetCodec<>(Objects.requireNonNull(member.storedType()), member, ArrayList::new);
    }

    @Override
    public void write(C values, ValueWriter out) {
        if (values.isEmpty()) {
            out.writeValue(SdkValues.NULL);
        } else if (type == StoredType.BS) {
            out.writeValue(AttributeValue.fromBs(
                    members(values, value -> element.toValue(value).b())));
        } else {
            out.writeTextSet(type, members(values, element::format));
        }
    }

    private <M> List<M> members(C values, Function<E, M> stored) {
        List<M> members = new ArrayList<>(values.size());
        try {
            for (E value : values) {
                if (value == null) {
                    throw new MappingException(
                            "a set element", "null", "DynamoDB's sets cannot hold null; remove it", null);
                }
                members.add(stored.apply(value));
            }
        } catch (MappingException e) {
            throw Mismatches.at(e, members.size());
        }
        if (!element.isExact() || !(values instanceof Set)) {
            requireDistinct(members);
        }
        return members;
    }

    private void requireDistinct(List<?> members) {
        Set<Object> seen = new HashSet<>();
        for (Object member : members) {
            if (!seen.add(
                    type == StoredType.NS ? RawCodec.number((String) member).stripTrailingZeros() : member)) {
                throw new MappingException(
                        "set elements that differ when stored", FormatException.quote(member.toString()) + " twice");
            }
        }
    }

    @Override
    public C read(ValueReader in) {
        in.expect(type);
        List<?> members = type == StoredType.BS ? AttributeValues.MODEL.elements(in.readValue()) : in.readTexts();
        C values = empty();
        for (int index = 0; index < members.size(); index++) {
            try {
                Object member = members.get(index);
                E value = type == StoredType.BS
                        ? element.fromValue((AttributeValue) member)
                        : element.parse((String) member);
                if (!values.add(value) && (value == null || !element.isUnknown(value))) {
                    throw new MappingException(
                            "elements that differ when read", FormatException.quote(String.valueOf(value)) + " twice");
                }
            } catch (MappingException e) {
                throw Mismatches.at(e, index);
            }
        }
        return values;
    }

    @Override
    public C ofNull() {
        return empty();
    }

    @Override
    boolean isNull(C value) {
        return value.isEmpty();
    }
}
