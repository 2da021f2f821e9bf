package dev.dynamogen.query;

import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.Limits;
import dev.dynamogen.schema.StoredType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Writes a walk down as a cursor, and takes it up again. Keys are kept as they are stored.
 *
 * @param identity text that only the same query with the same parameters has
 * @param <R> the type of the rows
 */
record Cursors<R>(BatchReader<R> reader, Supplier<String> identity) {
    /** Room for the keys of a table and of an index, with their lengths. */
    private static final long LANE_BYTES = 2L * (Limits.PARTITION_KEY_BYTES + Limits.SORT_KEY_BYTES) + 256;

    Optional<String> write(Walk<R> walk) {
        CursorSeal seal = seal();
        if (walk.isFinished()) {
            return Optional.empty();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeLong(walk.taken());
            out.writeInt(walk.unopened());
            for (Lane<R> lane : walk.lanes()) {
                Map<String, AttributeValue> position = lane.position();
                out.writeInt(lane.partition());
                out.writeBoolean(position != null);
                if (position != null) {
                    writeKey(position, out);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Optional.of(seal.seal(bytes.toByteArray()));
    }

    private void writeKey(Map<String, AttributeValue> row, DataOutputStream out) throws IOException {
        for (KeyAttribute key : keys()) {
            AttributeValue value = Objects.requireNonNull(row.get(key.name()), key.name());
            byte[] content = key.type() == StoredType.B
                    ? value.b().asByteArrayUnsafe()
                    : (key.type() == StoredType.S ? value.s() : value.n()).getBytes(StandardCharsets.UTF_8);
            out.writeShort(content.length);
            out.write(content);
        }
    }

    Walk<R> read(String cursor) {
        byte[] content = seal().open(cursor, LANE_BYTES * reader.route().lanes());
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(content))) {
            long taken = in.readLong();
            int unopened = in.readInt();
            List<Lane<R>> lanes = new ArrayList<>();
            while (in.available() > 0) {
                lanes.add(Lane.at(in.readInt(), in.readBoolean() ? readKey(in) : null));
            }
            return new Walk<>(reader, lanes, unopened, taken, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Map<String, AttributeValue> readKey(DataInputStream in) throws IOException {
        Map<String, AttributeValue> position = new HashMap<>();
        for (KeyAttribute key : keys()) {
            SdkBytes content = SdkBytes.fromByteArrayUnsafe(in.readNBytes(in.readUnsignedShort()));
            position.put(
                    key.name(),
                    switch (key.type()) {
                        case S -> AttributeValue.createS(content.asUtf8String());
                        case N -> AttributeValue.createN(content.asUtf8String());
                        default -> AttributeValue.createB(content);
                    });
        }
        return position;
    }

    /** The start key for reading on after a row. */
    Map<String, AttributeValue> keyOf(Map<String, AttributeValue> row) {
        Map<String, AttributeValue> key = new HashMap<>();
        keys().forEach(attribute -> key.put(attribute.name(), row.get(attribute.name())));
        return Collections.unmodifiableMap(key);
    }

    private List<KeyAttribute> keys() {
        return Route.position(
                reader.spec().source.schema().table(), reader.route().target());
    }

    /** A position means something only on the route that it came from, so that is bound too. */
    private CursorSeal seal() {
        Route route = reader.route();
        String query = List.of(identity.get(), route.target(), keys(), route.scans(), route.descending())
                .toString();
        return new CursorSeal(reader.spec().source.session(), query, List.of());
    }
}
