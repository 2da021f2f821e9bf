package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.IsoFormat;
import java.time.Instant;

/** An instant as fixed-width RFC 3339 text. */
final class InstantCodec extends FormatCodec<Instant> {
    static final TextCodec<Instant> INSTANCE = new InstantCodec();

    private InstantCodec() {
        super(IsoFormat.INSTANT);
    }

    @Override
    public void write(Instant value, ValueWriter out) {
        try {
            out.writeAscii(IsoFormat.INSTANT.format(value));
        } catch (FormatException e) {
            throw failure(e);
        }
    }

    @Override
    public Instant read(ValueReader in) {
        StoredType type = in.type();
        if (type != StoredType.S) {
            throw new MappingException(
                    "S",
                    type.name(),
                    type == StoredType.N ? "an instant that is stored as a number needs @UnixTime" : "",
                    null);
        }
        try {
            return (Instant) IsoFormat.INSTANT.parse(in.readText());
        } catch (FormatException e) {
            throw failure(e);
        }
    }

    @Override
    String keyAdvice() {
        return "@TimeFormat(TimeFormat.ENHANCED_CLIENT) if that client wrote it, or else @TimeFormat with its pattern";
    }
}
