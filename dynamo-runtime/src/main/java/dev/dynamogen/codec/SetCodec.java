package dev.dynamogen.codec;

import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/** A collection stored as {@code SS}, {@code NS} or {@code BS}. */
final class SetCodec<E, C extends Collection<E>> extends CollectionCodec<E, C> {
    SetCodec(ValueCodec<E> member, Supplier<? extends C> factory) {
        super(Objects.requireNonNull(member.storedType()).set(), member, factory);
    }

    @Override
    public void write(C values, ValueWriter out) {
        if (values.isEmpty()) {
            out.writeNull();
        } else if (element instanceof TextCodec<E> text) {
            List<String> members = each(values, text::format);
            boolean byValue = storedType() == StoredType.NS && !(text instanceof WholeCodec);
            out.writeTextSet(
                    storedType(), byValue ? SetMembers.distinctNumbers(members) : SetMembers.distinct(members));
        } else {
            out.writeBinarySet(SetMembers.distinct(
                    each(values, value -> element.toValue(value).b())));
        }
    }

    private <M> List<M> each(C values, Function<E, M> stored) {
        List<M> members = new ArrayList<>(values.size());
        try {
            for (E value : values) {
                if (value == null) {
                    throw SetMembers.nullMember();
                }
                members.add(stored.apply(value));
            }
        } catch (MappingException e) {
            throw e.at(members.size());
        }
        return members;
    }

    @Override
    public C ofNull() {
        return empty();
    }
}
