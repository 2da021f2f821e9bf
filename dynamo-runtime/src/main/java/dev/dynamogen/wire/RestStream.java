package dev.dynamogen.wire;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A reply's body without its items, for the blocking client. Nothing is read until the SDK reads, because it retries a
 * failure there but not one in an interceptor.
 */
final class RestStream extends InputStream {
    private final InputStream source;
    private final Exchange<?>.Attempt attempt;
    private @Nullable InputStream rest;

    RestStream(InputStream source, Exchange<?>.Attempt attempt) {
        this.source = source;
        this.attempt = attempt;
    }

    @Override
    public int read() throws IOException {
        return rest().read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return rest().read(buffer, offset, length);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private InputStream rest() throws IOException {
        if (rest == null) {
            rest = new ByteArrayInputStream(attempt.takeItems(readSource()));
        }
        return rest;
    }

    private byte[] readSource() throws IOException {
        byte[] expected = new byte[attempt.expectedBytes()];
        int count = source.readNBytes(expected, 0, expected.length);
        if (count < expected.length) {
            return Arrays.copyOf(expected, count);
        }
        int next = source.read();
        if (next < 0) {
            return expected;
        }
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        all.writeBytes(expected);
        all.write(next);
        source.transferTo(all);
        return all.toByteArray();
    }
}
