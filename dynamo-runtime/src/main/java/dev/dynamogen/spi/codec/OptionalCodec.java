package dev.dynamogen.spi.codec;

import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.spi.schema.NumberRange;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An optional of any kind: its value, or {@code NULL} when it is empty. */
public final class OptionalCodec<O, V> extends ValueCodec<O> {
    private final ValueCodec<V> content;
    private final O empty;
    private final Function<O, V> get;
    private final Function<V, O> of;

    private OptionalCodec(ValueCodec<V> content, O empty, Function<O, V> get, Function<V, O> of) {
        super(content.storedType());
        this.content = content;
        this.empty = empty;
        this.get = get;
        this.of = of;
    }

    public static <V> ValueCodec<Optional<V>> of(ValueCodec<V> content) {
        return new OptionalCodec<Optional<V>, V>(content, Optional.empty(), Optional::get, Optional::of);
    }

    public static ValueCodec<OptionalInt> ofInt(ValueCodec<Integer> content) {
        return new OptionalCodec<>(content, OptionalInt.empty(), OptionalInt::getAsInt, OptionalInt::of);
    }

    public static ValueCodec<OptionalLong> ofLong(ValueCodec<Long> content) {
        return new OptionalCodec<>(content, OptionalLong.empty(), OptionalLong::getAsLong, OptionalLong::of);
    }

    public static ValueCodec<OptionalDouble> ofDouble(ValueCodec<Double> content) {
        return new OptionalCodec<>(content, OptionalDouble.empty(), OptionalDouble::getAsDouble, OptionalDouble::of);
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
