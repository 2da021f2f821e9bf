package dev.dynamogen.spi.codec;

import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.schema.StoredType;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The stored form of a type that is kept as one piece of text, {@code S} or {@code N}. Such values can be keys, parts
 * of keys and members of sets.
 *
 * @param <V> the Java type
 */
public abstract class TextCodec<V> extends ValueCodec<V> {

    private final StoredType type;

    TextCodec(StoredType type) {
        this.type = type;
    }

    /** The stored text of a value. */
    public abstract String format(V value);

    /** The value that stored text stands for. */
    public abstract V parse(String text);

    /** The text of {@link #toBound}. */
    public String formatBound(V value) {
        return format(value);
    }

    /** Whether nothing of the value is lost by storing it. */
    boolean survives(V value) {
        return true;
    }

    /** Whether values and stored values match one to one, so that a key needs no check that it survives. */
    boolean isExact() {
        return false;
    }

    /** The annotation that would make keys written by another program survive. */
    String keyAdvice() {
        return "a @Converter that writes this spelling";
    }

    @Override
    public final StoredType storedType() {
        return type;
    }

    @Override
    public void write(V value, ValueWriter out) {
        if (type == StoredType.S) {
            out.writeString(format(value));
        } else {
            out.writeNumber(format(value));
        }
    }

    @Override
    public V read(ValueReader in) {
        return parse(in.expect(type).readText());
    }

    @Override
    public AttributeValue toValue(@Nullable V value) {
        return value == null ? SdkValues.NULL : stored(format(value));
    }

    @Override
    public final AttributeValue toBound(V value) {
        return stored(formatBound(value));
    }

    @Override
    public V asStored(V value) {
        return survives(value) ? value : parse(format(value));
    }

    private AttributeValue stored(String text) {
        return type == StoredType.S ? SdkValues.string(Unicode.checked(text)) : SdkValues.number(text);
    }
}
