package dev.dynamogen.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The same work, done our way and the peer's.
 *
 * @param ours does it once
 * @param peer does it once
 * @param check fails unless the two agree
 * @param closer releases what they use
 */
public record Pair(Supplier<?> ours, Supplier<?> peer, Runnable check, Runnable closer) implements AutoCloseable {
    /** Two sides whose results must be equal field by field, whatever their classes. */
    public static Pair of(Supplier<?> ours, Supplier<?> peer) {
        return new Pair(ours, peer, () -> assertSame(ours.get(), peer.get()), () -> {});
    }

    /** Fails unless there is a result, and the two are equal field by field. */
    public static void assertSame(Object ours, Object peer) {
        assertThat(ours).isNotNull().isNotIn(List.of(), Map.of(), Optional.empty());
        assertThat(ours)
                .usingRecursiveComparison()
                .withEqualsForType(Object::equals, SdkBytes.class)
                .withEqualsForType(Object::equals, AttributeValue.class)
                .isEqualTo(peer);
    }

    /** The same with another check in place of this one. */
    public Pair checkedBy(Runnable other) {
        return new Pair(ours, peer, other, closer);
    }

    /** The same, with one more thing to release. */
    public Pair closing(Runnable more) {
        return new Pair(ours, peer, check, () -> {
            closer.run();
            more.run();
        });
    }

    @Override
    public void close() {
        closer.run();
    }
}
