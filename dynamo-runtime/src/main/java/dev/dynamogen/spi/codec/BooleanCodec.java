package dev.dynamogen.spi.codec;

import dev.dynamogen.schema.StoredType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A boolean, stored as {@code BOOL}. */
final class BooleanCodec extends ValueCodec<Boolean> {
    private static final AttributeValue TRUE = AttributeValue.fromBool(true);
    private static final AttributeValue FALSE = AttributeValue.fromBool(false);

    BooleanCodec() {
        super(StoredType.BOOL);
    }

    @Override
    public void write(Boolean value, ValueWriter out) {
        out.writeValue(value ? TRUE : FALSE);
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
