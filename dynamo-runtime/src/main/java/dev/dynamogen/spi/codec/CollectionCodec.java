package dev.dynamogen.spi.codec;

import dev.dynamogen.schema.StoredType;
import java.util.Collection;
import java.util.function.Supplier;

/** What lists and sets share: being empty, and copying as they are stored. Both are read into new mutable collections. */
abstract class CollectionCodec<E, C extends Collection<E>> extends ValueCodec<C> {
    final ValueCodec<E> element;
    private final Supplier<C> factory;

    CollectionCodec(StoredType type, ValueCodec<E> element, Supplier<C> factory) {
        super(type);
        this.element = element;
        this.factory = factory;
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
