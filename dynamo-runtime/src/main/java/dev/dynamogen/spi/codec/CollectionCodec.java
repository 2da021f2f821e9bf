package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import java.util.Collection;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What lists and sets share: reading, and being empty. */
abstract class CollectionCodec<E, C extends Collection<E>> extends ValueCodec<C> {
    final ValueCodec<E> element;
    private final StoredType type;
    private final IntFunction<C> factory;

    CollectionCodec(StoredType type, ValueCodec<E> element, IntFunction<C> factory) {
        this.type = type;
        this.element = element;
        this.factory = factory;
    }

    @Override
    public final StoredType storedType() {
        return type;
    }

    @Override
    public C read(ValueReader in) {
        ValueReader content = in.expect(type).enter();
        C values = create(content.expectedSize());
        for (int index = 0; content.nextElement(); index++) {
            try {
                add(values, element.readNullable(content));
            } catch (MappingException e) {
                throw Mismatches.at(e, index);
            }
        }
        return values;
    }

    final C create(int size) {
        return factory.apply(size);
    }

    final void add(C values, @Nullable E value) {

        if (!values.add(value) && (value == null || !element.isUnknown(value))) {
            throw new MappingException(
                    "elements that differ when read", FormatException.quote(String.valueOf(value)) + " twice");
        }
    }

    @Override
    public final C empty() {
        return create(0);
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
                cut = create(values.size());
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
