package dev.dynamogen.spi.codec;

import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.StringFormat;

/** A string. It is the commonest type, and so is spared the call of a format. */
final class StringCodec extends TextCodec<String> {
    static final ValueCodec<String> INSTANCE = new StringCodec();

    private StringCodec() {
        super(StringFormat.STRING);
    }

    @Override
    public void write(String value, ValueWriter out) {
        out.writeString(value);
    }

    @Override
    public String read(ValueReader in) {
        return in.expect(StoredType.S).readText();
    }

    @Override
    String format(String value) {
        return value;
    }

    @Override
    String parse(String text) {
        return text;
    }
}
