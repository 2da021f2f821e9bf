package dev.dynamogen.spi.codec;

import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.NumberRange;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An optional of any kind: its value, or {@code NULL} when it is empty. */
final class OptionalCodec<O, V> extends ValueCodec<O> {
    private final ValueCodec<V> content;
    private final O empty;
    private final Function<O, V> get;
    private final Function<V, O> of;

    OptionalCodec(ValueCodec<V> content, O empty, Function<O, V> get, Function<V, O> of) {
        this.content = content;
        this.empty = empty;
        this.get = get;
        this.of = of;
    }

    @Override
    public @Nullable StoredType storedType() {
        return content.storedType();
    }

    @Override
    public void write(O value, ValueWriter out) {
        content.writeNullable(isEmpty(value) ? null : get.apply(value), out);
    }

    @Override
    public O read(ValueReader in) {
        return in.skipNull() ? empty : of.apply(content.read(in));
    }

    @Override
    public AttributeValue toBound(O value) {
        return isEmpty(value) ? SdkValues.NULL : content.toBound(get.apply(value));
    }

    @Override
    public O ofNull() {
        return empty;
    }

    @Override
    public O empty() {
        return empty;
    }

    @Override
    public O asStored(O value) {
        if (isEmpty(value)) {
            return value;
        }
        V present = get.apply(value);
        V cut = content.asStored(present);
        return cut == present ? value : of.apply(cut);
    }

    @Override
    public @Nullable NumberRange range() {
        return content.range();
    }

    @Override
    boolean isNull(O value) {
        return isEmpty(value) || content.isNull(get.apply(value));
    }
}
