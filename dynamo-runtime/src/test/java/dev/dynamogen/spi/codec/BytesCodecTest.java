package dev.dynamogen.spi.codec;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class BytesCodecTest {
    private final byte[] array = {1, 2, 3};

    @Test
    void immutableBytesAreNotCopied() {
        AttributeValue stored = Scalars.sdkBytes().toValue(SdkBytes.fromByteArrayUnsafe(array));

        assertThat(Scalars.sdkBytes().fromValue(stored).asByteArrayUnsafe()).isSameAs(array);
    }

    @Test
    void aChangeToAnArrayDoesNotReachTheStoredValue() {
        AttributeValue stored = Scalars.bytes().toValue(array);

        array[0] = 9;
        Scalars.bytes().fromValue(stored)[1] = 9;

        assertThat(stored.b().asByteArray()).containsExactly(1, 2, 3);
    }
}
