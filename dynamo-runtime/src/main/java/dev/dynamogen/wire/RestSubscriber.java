package dev.dynamogen.wire;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.reactivestreams.Subscriber;
import org.reactivestreams.Subscription;

/** Gathers a reply's body for the async client, and passes it on without its items, in one piece. */
final class RestSubscriber implements Subscriber<ByteBuffer> {
    private final Subscriber<? super ByteBuffer> sdk;
    private final Exchange<?>.Attempt attempt;
    private byte[] received;
    private int size;

    RestSubscriber(Subscriber<? super ByteBuffer> sdk, Exchange<?>.Attempt attempt) {
        this.sdk = sdk;
        this.attempt = attempt;
        received = new byte[attempt.expectedBytes()];
    }

    @Override
    public void onSubscribe(Subscription source) {
        sdk.onSubscribe(new Subscription() {
            @Override
            public void request(long pieces) {
                source.request(pieces > 0 ? Long.MAX_VALUE : pieces);
            }

            @Override
            public void cancel() {
                source.cancel();
            }
        });
    }

    @Override
    public void onNext(ByteBuffer piece) {
        int length = piece.remaining();
        if (length > received.length - size) {
            received = Arrays.copyOf(received, Math.max(size + length, received.length * 2));
        }
        piece.get(piece.position(), received, size, length);
        size += length;
    }

    @Override
    public void onError(Throwable failure) {
        sdk.onError(failure);
    }

    @Override
    public void onComplete() {
        byte[] rest;
        try {
            rest = attempt.takeItems(size == received.length ? received : Arrays.copyOf(received, size));
        } catch (IOException e) {
            sdk.onError(new UncheckedIOException(e));
            return;
        } catch (RuntimeException | Error e) {
            sdk.onError(e); // Nothing else would end the call.
            return;
        }
        if (rest.length > 0) {
            sdk.onNext(ByteBuffer.wrap(rest));
        }
        sdk.onComplete();
    }
}
