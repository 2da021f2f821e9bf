package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.IsoFormat;
import dev.dynamogen.spi.format.NumericFormat;
import dev.dynamogen.spi.format.TextFormat;
import dev.dynamogen.spi.schema.NumberRange;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The stored form of a type that is kept as one piece of text, {@code S} or {@code N}, which a format decides.
 *
 * @param <V> the Java type
 */
public class TextCodec<V> extends ValueCodec<V> {
    private final TextFormat<V> format;

    /** Stores values in a format that must be one for their type. */
    @SuppressWarnings("unchecked") // The generator takes the format from the type.
    public TextCodec(TextFormat<?> format) {
        super(format.storedType());
        this.format = (TextFormat<V>) format;
    }

    @Override
    public void write(V value, ValueWriter out) {
        if (storedType() == StoredType.S) {
            out.writeString(format(value));
        } else if (value instanceof Long || value instanceof Integer) {
            out.writeLong(((Number) value).longValue());
        } else {
            out.writeNumber(format(value));
        }
    }

    @Override
    public V read(ValueReader in) {
        StoredType found = in.type();
        if (found == storedType()) {
            return parse(in.readText());
        } else if (found == StoredType.BOOL && format == NumericFormat.BOOLEAN) {
            return parse(in.readBoolean() ? "1" : "0");
        } else if (found == StoredType.N && format == IsoFormat.INSTANT) {
            throw new MappingException("S", "N", "an instant that is stored as a number needs @UnixTime", null);
        }
        throw Mismatches.wrongType(format.storedType(), found);
    }

    @Override
    final TextFormat<V> textFormat() {
        return format;
    }

    @Override
    String format(V value) {
        try {
            return format.format(value);
        } catch (FormatException e) {
            throw Mismatches.of(e);
        }
    }

    @Override
    V parse(String text) {
        try {
            return format.parse(text);
        } catch (FormatException e) {
            throw Mismatches.of(e);
        }
    }

    @Override
    public final AttributeValue toBound(V value) {
        try {
            String text = format.formatBound(value);
            return storedType() == StoredType.S ? SdkValues.string(Unicode.checked(text)) : SdkValues.number(text);
        } catch (FormatException e) {
            throw Mismatches.of(e);
        }
    }

    @Override
    final boolean survives(V value) {
        try {
            return format.survives(value);
        } catch (FormatException e) {
            throw Mismatches.of(e);
        }
    }

    @Override
    public final V asStored(V value) {
        try {
            return format.asStored(value);
        } catch (FormatException e) {
            throw Mismatches.of(e);
        }
    }

    @Override
    public final @Nullable V empty() {
        return format.empty();
    }

    @Override
    public final boolean isEmpty(V value) {
        return format.isEmpty(value);
    }

    @Override
    public final @Nullable NumberRange range() {
        return format.range();
    }

    @Override
    final boolean isUnknown(V value) {
        return format instanceof EnumTexts<?> constants && value == constants.unknown;
    }
}
