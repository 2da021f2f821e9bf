package dev.dynamogen.codec;

import dev.dynamogen.schema.StoredType;
import java.util.Collection;
import java.util.function.Supplier;

/** A collection stored as {@code L}. */
final class ListCodec<E, C extends Collection<E>> extends CollectionCodec<E, C> {
    ListCodec(ValueCodec<E> element, Supplier<? extends C> factory) {
        super(StoredType.L, element, factory);
    }

    @Override
    public void write(C values, ValueWriter out) {
        out.beginList();
        int index = 0;
        try {
            for (E value : values) {
                element.writeNullable(value, out);
                index++;
            }
        } catch (MappingException e) {
            throw e.at(index);
        }
        out.endList();
    }
}
