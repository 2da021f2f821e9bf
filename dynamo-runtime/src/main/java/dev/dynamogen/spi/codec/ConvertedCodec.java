package dev.dynamogen.spi.codec;

import dev.dynamogen.annotation.AttributeConverter;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.spi.format.TextFormat;
import dev.dynamogen.spi.schema.NumberRange;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A type that is stored as another. What the user's functions throw becomes a failure with a path. */
public class ConvertedCodec<A, B> extends ValueCodec<A> {
    final ValueCodec<B> stored;
    private final Function<A, B> to;
    private final Function<B, A> from;

    /** Whether a converter does the work, which unlike a wrapper may lose something. */
    private final boolean byConverter;

    /** A type that a converter turns into another. */
    public ConvertedCodec(ValueCodec<B> stored, AttributeConverter<A, B> converter) {
        this(stored, converter::toStored, converter::fromStored, true);
    }

    /** A type that two functions turn into another, and back. */
    public ConvertedCodec(ValueCodec<B> stored, Function<A, B> to, Function<B, A> from) {
        this(stored, to, from, false);
    }

    private ConvertedCodec(ValueCodec<B> stored, Function<A, B> to, Function<B, A> from, boolean byConverter) {
        super(stored.storedType());
        this.stored = stored;
        this.to = to;
        this.from = from;
        this.byConverter = byConverter;
    }

    /** The value to store. Null would read back as a null member rather than as this value, so it is refused. */
    private B to(A value) {
        B converted;
        try {
            converted = to.apply(value);
        } catch (RuntimeException e) {
            throw refused("a value that can be converted for storing", e);
        }
        if (converted == null) {
            throw new MappingException("a value to store", "a wrapper or converter that gave null");
        }
        return converted;
    }

    private A from(B value) {
        try {
            return from.apply(value);
        } catch (RuntimeException e) {
            throw refused("a stored value that can be converted", e);
        }
    }

    private static MappingException refused(String expected, RuntimeException cause) {
        return cause instanceof MappingException mapping
                ? mapping
                : new MappingException(expected, cause.toString(), "", cause);
    }

    @Override
    public void write(A value, ValueWriter out) {
        stored.write(to(value), out);
    }

    @Override
    public A read(ValueReader in) {
        return from(stored.read(in));
    }

    @Override
    @Nullable
    TextFormat<?> textFormat() {
        return stored.textFormat();
    }

    @Override
    String format(A value) {
        return stored.format(to(value));
    }

    @Override
    A parse(String text) {
        return from(stored.parse(text));
    }

    @Override
    boolean isUnknown(A value) {
        return stored.isUnknown(to(value));
    }

    @Override
    public AttributeValue toBound(A value) {
        return stored.toBound(to(value));
    }

    @Override
    public @Nullable A ofNull() {
        return fromNothing(stored instanceof RawCodec ? null : stored.ofNull());
    }

    @Override
    public @Nullable A empty() {
        return fromNothing(stored.empty());
    }

    /** A type that refuses to be empty is absent only where it was null. */
    private @Nullable A fromNothing(@Nullable B nothing) {
        try {
            return nothing == null ? null : from.apply(nothing);
        } catch (RuntimeException refused) {
            return null;
        }
    }

    /** Whether converting loses nothing, as far as the type's own comparison can tell. */
    @SuppressWarnings("unchecked") // Both are of one class.
    @Override
    boolean survives(A value) {
        B converted = to(value);
        boolean kept = stored.survives(converted);
        if (!kept || !byConverter) {
            return kept;
        }
        A back = from(converted);
        if (value.equals(back)) {
            return true;
        } else if (value instanceof Comparable<?> && value.getClass().isInstance(back)) {
            return ((Comparable<A>) value).compareTo(back) == 0;
        }
        // A class that compares by identity tells nothing, and two copies of it differ too.
        return back != null && !back.equals(from(converted));
    }

    @Override
    public boolean isEmpty(A value) {
        return stored.isEmpty(to(value));
    }

    @Override
    public @Nullable NumberRange range() {
        return stored.range();
    }

    @Override
    public A asStored(A value) {
        B converted = to(value);
        B cut = stored.asStored(converted);
        if (cut == converted && !byConverter) {
            return value;
        }
        A loaded = from(cut);
        return value.equals(loaded) ? value : loaded;
    }

    @Override
    boolean isNull(A value) {
        return textFormat() == null && stored.isNull(to(value));
    }
}
