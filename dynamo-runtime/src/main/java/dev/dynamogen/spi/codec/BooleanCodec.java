package dev.dynamogen.spi.codec;

import dev.dynamogen.schema.StoredType;

/** A boolean, stored as {@code BOOL}. */
final class BooleanCodec extends ValueCodec<Boolean> {
    BooleanCodec() {
        super(StoredType.BOOL);
    }

    @Override
    public void write(Boolean value, ValueWriter out) {
        out.writeBoolean(value);
    }

    @Override
    public Boolean read(ValueReader in) {
        return in.expect(StoredType.BOOL).readBoolean();
    }

    @Override
    public Boolean empty() {
        return false;
    }
}
