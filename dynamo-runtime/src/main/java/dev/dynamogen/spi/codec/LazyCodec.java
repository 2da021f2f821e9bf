package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.schema.StoredType;
import java.util.function.Supplier;

/** A mapped type's codec, looked up on use: codecs that initialised each other could deadlock two threads. */
public final class LazyCodec<T> extends ValueCodec<T> {
    private final Supplier<? extends ItemCodec<T>> codec;

    public LazyCodec(Supplier<? extends ItemCodec<T>> codec) {
        super(StoredType.M);
        this.codec = codec;
    }

    @Override
    public void write(T value, ValueWriter out) {
        codec.get().write(value, out);
    }

    @Override
    public T read(ValueReader in) {
        return codec.get().read(in);
    }

    @Override
    public T asStored(T value) {
        return codec.get().asStored(value);
    }
}
