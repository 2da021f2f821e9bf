package dev.dynamogen.spi.codec;

import dev.dynamogen.schema.StoredType;
import java.util.function.Function;

/** A type that holds bytes, stored as {@code B}. */
final class BytesCodec<V> extends ValueCodec<V> {
    private final Function<V, byte[]> unwrap;
    private final Function<byte[], V> wrap;

    /** Whether nobody changes a value's array, so that it can be shared with the SDK's values. */
    private final boolean immutable;

    BytesCodec(Function<V, byte[]> unwrap, Function<byte[], V> wrap, boolean immutable) {
        super(StoredType.B);
        this.immutable = immutable;
        this.unwrap = unwrap;
        this.wrap = wrap;
    }

    @Override
    public void write(V value, ValueWriter out) {
        out.writeBytes(unwrap.apply(value), immutable);
    }

    @Override
    public V read(ValueReader in) {
        return wrap.apply(in.expect(StoredType.B).readBytes(immutable));
    }

    @Override
    public V empty() {
        return wrap.apply(new byte[0]);
    }

    @Override
    public boolean isEmpty(V value) {
        return unwrap.apply(value).length == 0;
    }
}
