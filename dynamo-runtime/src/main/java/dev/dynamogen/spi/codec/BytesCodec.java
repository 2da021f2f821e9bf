package dev.dynamogen.spi.codec;

import dev.dynamogen.schema.StoredType;
import java.util.function.Function;

/** A type that holds bytes, stored as {@code B}. A writer keeps no array and a reader shares none, so it need not copy. */
final class BytesCodec<V> extends ValueCodec<V> {
    private final Function<V, byte[]> unwrap;
    private final Function<byte[], V> wrap;

    BytesCodec(Function<V, byte[]> unwrap, Function<byte[], V> wrap) {
        super(StoredType.B);
        this.unwrap = unwrap;
        this.wrap = wrap;
    }

    @Override
    public void write(V value, ValueWriter out) {
        out.writeBytes(unwrap.apply(value));
    }

    @Override
    public V read(ValueReader in) {
        return wrap.apply(in.expect(StoredType.B).readBytes());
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
