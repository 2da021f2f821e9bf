package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import java.util.Collection;
import java.util.function.Supplier;

/** What lists and sets share: being empty, and being read into a new mutable collection in stored order. */
abstract class CollectionCodec<E, C extends Collection<E>> extends ValueCodec<C> {
    final ValueCodec<E> element;
    final StoredType type;
    private final Supplier<C> factory;

    CollectionCodec(StoredType type, ValueCodec<E> element, Supplier<C> factory) {
        super(type);
        this.type = type;
        this.element = element;
        this.factory = factory;
    }

    @Override
    public final C read(ValueReader in) {
        ValueReader content = in.expect(type).enter();
        C values = empty();
        for (int index = 0; content.nextElement(); index++) {
            try {
                E value = element.readNullable(content);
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
    public final C empty() {
        return factory.get();
    }

    @Override
    public final boolean isEmpty(C values) {
        return values.isEmpty();
    }

    @Override
    public final C asStored(C values) {
        C cut = null;
        int same = 0;
        for (E value : values) {
            E stored = element.asStoredOrNull(value);
            if (cut == null && stored != value) {
                cut = empty();
                values.stream().limit(same).forEachOrdered(cut::add);
            }
            if (cut != null) {
                cut.add(stored);
            }
            same++;
        }
        return cut == null ? values : cut;
    }
}
