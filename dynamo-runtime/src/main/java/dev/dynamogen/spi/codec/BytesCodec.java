package dev.dynamogen.spi.codec;

import dev.dynamogen.schema.StoredType;

/** A byte array, stored as {@code B}. */
final class BytesCodec extends ValueCodec<byte[]> {
    BytesCodec() {
        super(StoredType.B);
    }

    @Override
    public void write(byte[] value, ValueWriter out) {
        out.writeBytes(value);
    }

    @Override
    public byte[] read(ValueReader in) {
        return in.expect(StoredType.B).readBytes();
    }

    @Override
    public byte[] empty() {
        return new byte[0];
    }

    @Override
    public boolean isEmpty(byte[] value) {
        return value.length == 0;
    }
}
