package dev.dynamogen.internal.json;

import dev.dynamogen.json.AttributeValueJson;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** JSON in the pieces that generators flushed, so that it is copied neither to grow nor to become part of a request. */
public final class JsonBytes extends OutputStream {
    private final List<byte[]> pieces = new ArrayList<>();
    private int size;

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        keep(Arrays.copyOfRange(bytes, offset, offset + length));
    }

    /** Appends the array itself. */
    void keep(byte[] piece) {
        pieces.add(piece);
        size += piece.length;
    }

    /** Appends the other's bytes, which the two then share. */
    public void append(JsonBytes other) {
        pieces.addAll(other.pieces);
        size += other.size;
    }

    /** The number of bytes. */
    public int size() {
        return size;
    }

    /** The attributes of the item that the bytes are. */
    public Map<String, AttributeValue> item() {
        return JsonDocuments.one(stream(), AttributeValueJson::readItem);
    }

    /** Reads the bytes from their start. */
    public InputStream stream() {
        return new InputStream() {
            private int next;
            private ByteBuffer piece = ByteBuffer.allocate(0);

            @Override
            public int read() {
                return hasMore() ? piece.get() & 0xFF : -1;
            }

            // Unlike a SequenceInputStream, it fills the buffer, which spares the SDK a round for each piece.
            @Override
            public int read(byte[] buffer, int offset, int length) {
                int done = 0;
                while (done < length && hasMore()) {
                    int count = Math.min(length - done, piece.remaining());
                    piece.get(buffer, offset + done, count);
                    done += count;
                }
                return done == 0 && length > 0 ? -1 : done;
            }

            private boolean hasMore() {
                while (!piece.hasRemaining() && next < pieces.size()) {
                    piece = ByteBuffer.wrap(pieces.get(next++));
                }
                return piece.hasRemaining();
            }
        };
    }
}
