package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Decimals;
import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.ExactNumbers;
import dev.dynamogen.spi.format.FormatException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An {@link AttributeValue}, stored as itself once it has passed the checks that every value does. */
final class RawCodec extends ValueCodec<AttributeValue> {
    static final ValueCodec<AttributeValue> INSTANCE = new RawCodec();
    private static final ValueCodec<List<AttributeValue>> LIST = new ListCodec<>(INSTANCE);
    static final ValueCodec<Map<String, AttributeValue>> MAP = new MapCodec<>(StringCodec.INSTANCE, INSTANCE);
    private static final ValueCodec<List<String>> STRINGS = SetCodec.ofList(StringCodec.INSTANCE);
    private static final ValueCodec<List<String>> NUMBERS =
            new SetCodec<>(StoredType.N, StringCodec.INSTANCE, ArrayList::new);
    private static final ValueCodec<List<SdkBytes>> BINARIES = SetCodec.ofList(Scalars.sdkBytes());

    private RawCodec() {
        super(null);
    }

    @Override
    public void write(AttributeValue value, ValueWriter out) {
        switch (MapReader.typeOf(value)) {
            case S -> out.writeString(value.s());
            case N -> {
                number(value.n());
                out.writeNumber(value.n());
            }
            case B -> out.writeBytes(value.b().asByteArrayUnsafe(), true);
            case BOOL -> out.writeValue(value);
            case NULL -> out.writeValue(SdkValues.NULL);
            case L -> LIST.write(value.l(), out);
            case M -> MAP.write(value.m(), out);
            case SS -> STRINGS.write(filled(value.ss()), out);
            case NS -> NUMBERS.write(filled(value.ns()), out);
            case BS -> BINARIES.write(filled(value.bs()), out);
        }
    }

    private static <M> List<M> filled(List<M> members) {
        if (members.isEmpty()) {
            throw new MappingException(
                    "a set of at least one element",
                    "an empty one",
                    "DynamoDB cannot store an empty set; leave it out, or use a List",
                    null);
        }
        return members;
    }

    /** The number in the text of an {@code N}, if DynamoDB would take it. */
    static BigDecimal number(String text) {
        try {
            return ExactNumbers.checked(ExactNumbers.parse(text));
        } catch (FormatException e) {
            throw Mismatches.of(e);
        }
    }

    @Override
    public AttributeValue read(ValueReader in) {
        return in.readValue();
    }

    @Override
    public AttributeValue ofNull() {
        return SdkValues.NULL;
    }

    @Override
    boolean isNull(AttributeValue value) {
        return value.type() == AttributeValue.Type.NUL;
    }

    @Override
    public AttributeValue asStored(AttributeValue value) {
        AttributeValue loaded = switch (MapReader.typeOf(value)) {
            case N -> AttributeValue.fromN(plain(value.n()));
            case NS ->
                AttributeValue.fromNs(value.ns().stream().map(RawCodec::plain).toList());
            case L -> SdkValues.list(LIST.asStored(value.l()));
            case M -> SdkValues.map(MAP.asStored(value.m()));
            default -> value;
        };
        return loaded.equals(value) ? value : loaded;
    }

    private static String plain(String number) {
        return Decimals.format(ExactNumbers.parse(number));
    }
}
