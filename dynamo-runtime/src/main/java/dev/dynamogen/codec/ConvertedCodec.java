package dev.dynamogen.codec;

import dev.dynamogen.schema.StoredType;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A type that is stored as another. What the user's functions throw becomes a failure with a path. */
final class ConvertedCodec<A, B> extends ValueCodec<A> {
    private final ValueCodec<B> stored;
    private final Function<A, B> to;
    private final Function<B, A> from;

    ConvertedCodec(ValueCodec<B> stored, Function<A, B> to, Function<B, A> from) {
        this.stored = stored;
        this.to = to;
        this.from = from;
    }

    /** The value to store. Null would read back as a null member rather than as this value, so it is refused. */
    B to(A value) {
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

    A from(B value) {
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
    public @Nullable StoredType storedType() {
        return stored.storedType();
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
    public AttributeValue toBound(A value) {
        return stored.toBound(to(value));
    }

    @Override
    public @Nullable A ofNull() {
        B value = stored instanceof RawCodec ? null : stored.ofNull();
        return value == null ? null : from(value);
    }

    @Override
    public @Nullable A empty() {
        B value = stored.empty();
        return value == null ? null : from(value);
    }

    @Override
    public boolean isEmpty(A value) {
        return stored.isEmpty(to(value));
    }

    @Override
    public A asStored(A value) {
        B converted = to(value);
        B cut = stored.asStored(converted);
        return cut == converted ? value : from(cut);
    }
}
