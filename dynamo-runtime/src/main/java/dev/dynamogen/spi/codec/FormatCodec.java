package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.IsoFormat;
import dev.dynamogen.spi.format.PatternFormat;
import dev.dynamogen.spi.format.TextFormat;
import dev.dynamogen.spi.schema.NumberRange;
import org.jspecify.annotations.Nullable;

/** The codec of a scalar, whose text a format decides. Subclasses spare the commonest types a string and a virtual call. */
class FormatCodec<V> extends TextCodec<V> {
    final TextFormat<V> format;

    @SuppressWarnings("unchecked") // Scalars and Times pair each format with its Java type.
    FormatCodec(TextFormat<?> format) {
        super(format.storedType());
        this.format = (TextFormat<V>) format;
    }

    static MappingException failure(FormatException e) {
        return new MappingException(e.expected, e.got, e.advice, e.getCause());
    }

    @Override
    public String format(V value) {
        try {
            return format.format(value);
        } catch (FormatException e) {
            throw failure(e);
        }
    }

    @Override
    public final String formatBound(V value) {
        try {
            return format.formatBound(value);
        } catch (FormatException e) {
            throw failure(e);
        }
    }

    @Override
    public final V parse(String text) {
        try {
            return format.parse(text);
        } catch (FormatException e) {
            throw failure(e);
        }
    }

    @Override
    final boolean survives(V value) {
        try {
            return format.survives(value);
        } catch (FormatException e) {
            throw failure(e);
        }
    }

    @Override
    public final V asStored(V value) {
        try {
            return format.asStored(value);
        } catch (FormatException e) {
            throw failure(e);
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
    String keyAdvice() {
        return format instanceof PatternFormat || ((Object) format instanceof IsoFormat iso && iso.isDated())
                ? "@TimeFormat with the pattern that it was written in"
                : super.keyAdvice();
    }
}
