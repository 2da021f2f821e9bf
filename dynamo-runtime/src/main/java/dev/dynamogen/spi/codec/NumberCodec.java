package dev.dynamogen.spi.codec;

import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.ExactNumbers;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.NumericFormat;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** A type that is stored as {@code N}. A boolean that is stored as 0 or 1 reads {@code BOOL} too. */
final class NumberCodec<V> extends FormatCodec<V> {
    private static final Map<NumericFormat, TextCodec<?>> ALL = new EnumMap<>(NumericFormat.class);

    static {
        for (NumericFormat number : NumericFormat.values()) {
            ALL.put(number, new NumberCodec<>(number));
        }
    }

    final NumericFormat number;
    private final boolean whole;

    private NumberCodec(NumericFormat number) {
        super(number);
        this.number = number;
        this.whole = number.compareTo(NumericFormat.EPOCH_MILLIS) <= 0;
    }

    @SuppressWarnings("unchecked") // Scalars and Times pair each format with its Java type.
    static <V> TextCodec<V> of(NumericFormat number) {
        return (TextCodec<V>) Objects.requireNonNull(ALL.get(number));
    }

    /** The number in the text of an {@code N}, if DynamoDB would take it. */
    static BigDecimal checked(String text) {
        try {
            return ExactNumbers.checked(ExactNumbers.parse(text));
        } catch (FormatException e) {
            throw failure(e);
        }
    }

    @Override
    public void write(V value, ValueWriter out) {
        try {
            if (whole) {
                out.writeLong(number.toLong(value));
            } else {
                out.writeNumber(number.format(value));
            }
        } catch (FormatException e) {
            throw failure(e);
        }
    }

    @Override
    @SuppressWarnings("unchecked") // As in of.
    public V read(ValueReader in) {
        try {
            return (V)
                    (number == NumericFormat.BOOLEAN && in.type() == StoredType.BOOL
                            ? (Object) in.readBoolean()
                            : number.parse(in.expect(StoredType.N).readText()));
        } catch (FormatException e) {
            throw failure(e);
        }
    }

    @Override
    boolean isExact() {
        return number.compareTo(NumericFormat.LONG) <= 0 || number == NumericFormat.BOOLEAN;
    }
}
