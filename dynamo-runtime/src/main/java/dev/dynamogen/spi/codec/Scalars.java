package dev.dynamogen.spi.codec;

import dev.dynamogen.spi.format.NumberAsString;
import dev.dynamogen.spi.format.NumericFormat;
import dev.dynamogen.spi.format.StringFormat;
import dev.dynamogen.spi.schema.NumberRange;
import java.nio.ByteBuffer;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Codecs of strings, numbers, binary values and the like. Each is loaded only when it is asked for. */
public final class Scalars {

    private Scalars() {}

    /** {@code S}. */
    public static TextCodec<String> string() {
        return StringCodec.INSTANCE;
    }

    /** {@code S}. */
    public static TextCodec<char[]> characters() {
        return Conversions.<char[], String>text(string(), String::new, String::toCharArray);
    }

    /** {@code S}: a character, UUID, URI, URL, language tag, currency code, period, zone or offset, as the JDK prints it. */
    public static <V> TextCodec<V> text(Class<V> type) {
        return new FormatCodec<>(StringFormat.of(type));
    }

    /** {@code S}: each constant's name, unless it is in the pairs of a name and the text to store for it. */
    public static <E extends Enum<E>> TextCodec<E> enumByName(E[] constants, String... renames) {
        return EnumCodec.byName(constants, renames);
    }

    /** {@code S}: what each constant's {@code toString} returns. */
    public static <E extends Enum<E>> TextCodec<E> enumByToString(E[] constants) {
        return EnumCodec.byToString(constants);
    }

    /** An enum that reads any other text as the given constant, and refuses to store that one. */
    public static <E extends Enum<E>> TextCodec<E> orUnknown(TextCodec<E> constants, E unknown) {
        return ((EnumCodec<E>) constants).orUnknown(unknown);
    }

    /** {@code N}: a number, a duration in seconds, or a boolean as 0 or 1, which reads {@code BOOL} too. */
    public static <V> TextCodec<V> number(Class<V> type) {
        return NumberCodec.of(NumericFormat.of(type));
    }

    /** A {@code float} or {@code double} in a key, where its text must not depend on the JDK that wrote it. */
    public static <V extends Number> TextCodec<V> shortest(TextCodec<V> floating) {
        return NumberCodec.of(
                floating.range() == NumberRange.FLOAT ? NumericFormat.SHORTEST_FLOAT : NumericFormat.SHORTEST_DOUBLE);
    }

    /** A number as {@code S}, which DynamoDB's limits on numbers do not apply to. */
    public static <V> TextCodec<V> asString(TextCodec<V> number) {
        return new FormatCodec<>(new NumberAsString(((NumberCodec<V>) number).number));
    }

    /** {@code BOOL}. */
    public static ValueCodec<Boolean> bool() {
        return BooleanCodec.INSTANCE;
    }

    /** {@code B}. */
    public static ValueCodec<byte[]> bytes() {
        return BytesCodec.INSTANCE;
    }

    /** {@code B}. */
    public static ValueCodec<SdkBytes> sdkBytes() {
        return SdkBytesCodec.INSTANCE;
    }

    /** {@code B}: the bytes that remain in the buffer, whose position does not move. */
    public static ValueCodec<ByteBuffer> byteBuffer() {
        return Conversions.value(bytes(), Scalars::remaining, ByteBuffer::wrap);
    }

    /** Any stored value, as itself. */
    public static ValueCodec<AttributeValue> attributeValue() {
        return RawCodec.INSTANCE;
    }

    private static byte[] remaining(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return bytes;
    }
}
