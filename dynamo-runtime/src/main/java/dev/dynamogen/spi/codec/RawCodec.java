package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.expression.Decimals;
import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.ExactNumbers;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An {@link AttributeValue}, stored as itself once it has passed the checks that every value does. */
final class RawCodec extends ValueCodec<AttributeValue> {
    static final ValueCodec<AttributeValue> INSTANCE = new RawCodec();
    private static final ValueCodec<List<AttributeValue>> LIST = Containers.list(INSTANCE);
    static final ValueCodec<Map<String, AttributeValue>> MAP = Containers.map(StringCodec.INSTANCE, INSTANCE);

    @Override
    public @Nullable StoredType storedType() {
        return null;
    }

    @Override
    public void write(AttributeValue value, ValueWriter out) {
        switch (MapReader.typeOf(value)) {
            case S -> out.writeString(value.s());
            case N -> {
                NumberCodec.checked(value.n());
                out.writeNumber(value.n());
            }
            case B -> out.writeBinary(value.b());
            case BOOL -> out.writeBoolean(value.bool());
            case NULL -> out.writeNull();
            case L -> LIST.write(value.l(), out);
            case M -> ItemCodec.raw().write(value.m(), out);
            case SS -> out.writeTextSet(StoredType.SS, SetMembers.distinct(value.ss()));
            case NS -> out.writeTextSet(StoredType.NS, SetMembers.distinctNumbers(value.ns()));
            case BS -> out.writeBinarySet(SetMembers.distinct(value.bs()));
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
    @SuppressWarnings("ReferenceEquality") // What has not changed is the same object.
    public AttributeValue asStored(AttributeValue value) {
        AttributeValue loaded = switch (MapReader.typeOf(value)) {
            case N -> AttributeValue.fromN(plain(value.n()));
            case NS ->
                AttributeValue.fromNs(value.ns().stream().map(RawCodec::plain).toList());
            case L -> {
                List<AttributeValue> elements = LIST.asStored(value.l());
                yield elements == value.l() ? value : AttributeValue.fromL(elements);
            }
            case M -> {
                Map<String, AttributeValue> entries = MAP.asStored(value.m());
                yield entries == value.m() ? value : AttributeValue.fromM(entries);
            }
            default -> value;
        };
        return loaded == value || loaded.equals(value) ? value : loaded;
    }

    private static String plain(String number) {
        return Decimals.format(ExactNumbers.parse(number));
    }
}
