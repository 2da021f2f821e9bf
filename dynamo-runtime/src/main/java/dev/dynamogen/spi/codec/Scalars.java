package dev.dynamogen.spi.codec;

import java.nio.ByteBuffer;
import java.util.function.Function;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.utils.BinaryUtils;

/** Codecs of the scalars that need no format. Each is loaded only when it is asked for. */
public final class Scalars {
    private Scalars() {}

    /** {@code S}. */
    public static ValueCodec<String> string() {
        return StringCodec.INSTANCE;
    }

    /** {@code S}. */
    public static ValueCodec<char[]> characters() {
        return new ConvertedCodec<char[], String>(string(), String::new, String::toCharArray);
    }

    /** {@code BOOL}. */
    public static ValueCodec<Boolean> bool() {
        return new BooleanCodec();
    }

    /** {@code B}. */
    public static ValueCodec<byte[]> bytes() {
        return new BytesCodec<>(Function.identity(), Function.identity(), false);
    }

    /** {@code B}. */
    public static ValueCodec<SdkBytes> sdkBytes() {
        return new BytesCodec<>(SdkBytes::asByteArrayUnsafe, SdkBytes::fromByteArrayUnsafe, true);
    }

    /** {@code B}: the bytes that remain in the buffer, whose position does not move. */
    public static ValueCodec<ByteBuffer> byteBuffer() {
        return new BytesCodec<>(BinaryUtils::copyRemainingBytesFrom, ByteBuffer::wrap, false);
    }

    /** Any stored value, as itself. */
    public static ValueCodec<AttributeValue> attributeValue() {
        return RawCodec.INSTANCE;
    }
}
