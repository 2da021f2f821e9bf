package dev.dynamogen.internal.query;

import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.KeyAttribute;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Writes a walk down as a cursor, and takes it up again. Keys are kept as they are stored.
 *
 * <p>A cursor begins with the number of rows that were handed out. One form then lists the first partition that was not
 * started, and positions in some before it. The other, whose number has its bits inverted, holds the mark of a merge.
 *
 * @param identity text that only the same query with the same parameters has
 */
record Cursors(BatchReader reader, Supplier<String> identity) {
    /** Room for the keys of a table and of an index, with their lengths. */
    private static final long LANE_BYTES = 2L * (Limits.PARTITION_KEY_BYTES + Limits.SORT_KEY_BYTES) + 256;

    /** The cursor for the rest of a walk, if it has any. */
    Optional<String> after(Walk walk) {
        CursorSeal seal = seal();
        if (walk.isFinished()) {
            return Optional.empty();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            if (walk instanceof Merge merge) {
                MergeOrder.Mark mark = Objects.requireNonNull(merge.mark);
                out.writeLong(~walk.pace.taken());
                out.writeInt(mark.partition());
                writeKey(mark.key(), reader.route.position, out);
                writeKey(mark.earlier(), reader.route.plan.target().sortKey(), out);
            } else {
                // No row of a later partition has been handed out, so those can start anew.
                Lane first = walk.lanes.element();
                out.writeLong(walk.pace.taken());
                out.writeInt(first.partition + 1);
                out.writeInt(first.partition);
                writeKey(first.position, reader.route.position, out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Optional.of(seal.seal(bytes.toByteArray()));
    }

    private static void writeKey(
            @Nullable Map<String, AttributeValue> row, List<KeyAttribute> attributes, DataOutputStream out)
            throws IOException {
        out.writeBoolean(row != null);
        for (int i = 0; row != null && i < attributes.size(); i++) {
            KeyAttribute key = attributes.get(i);
            AttributeValue value = Objects.requireNonNull(row.get(key.name()), key.name());
            byte[] content = value.b() != null
                    ? value.b().asByteArrayUnsafe()
                    : (value.s() != null ? value.s() : value.n()).getBytes(StandardCharsets.UTF_8);
            out.writeShort(content.length);
            out.write(content);
        }
    }

    /** Makes walks that begin where the query's cursor or start key says, or at the beginning. */
    Supplier<Walk> start() {
        QuerySpec<?> spec = reader.spec;
        if (spec.startKey != null && reader.route.partitions() > 1) {
            throw new IllegalArgumentException("A start key is a place in one partition, but this statement reads "
                    + reader.route.partitions() + "; continue with the page's cursor() instead");
        } else if (spec.cursor == null) {
            return () -> walk(new ArrayList<>(), 0, partition -> spec.startKey, 0, null);
        }
        byte[] content = seal().open(spec.cursor, LANE_BYTES * reader.route.lanes());
        return () -> read(content);
    }

    private Walk read(byte[] content) {
        Route route = reader.route;
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(content))) {
            long taken = in.readLong();
            int first = in.readInt();
            List<Lane> lanes = new ArrayList<>();
            if (taken < 0) {
                Map<String, AttributeValue> key = Objects.requireNonNull(readKey(route.position, in));
                MergeOrder.Mark mark = new MergeOrder.Mark(
                        first, key, readKey(route.plan.target().sortKey(), in));
                MergeOrder order = new MergeOrder(route);
                int group = order.group(first) * route.together;
                return walk(lanes, group, each -> order.start(mark, each, reader.fixedIn(each)), ~taken, mark);
            }
            while (in.available() > 0) {
                lanes.add(new Lane(in.readInt(), readKey(route.position, in)));
            }
            return walk(lanes, first, partition -> null, taken, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The walk through the lanes, and then through the partitions from the given one on. */
    private Walk walk(
            List<Lane> lanes,
            int unopened,
            IntFunction<@Nullable Map<String, AttributeValue>> start,
            long taken,
            MergeOrder.@Nullable Mark mark) {
        for (int partition = unopened; partition < reader.route.partitions(); partition++) {
            lanes.add(new Lane(partition, start.apply(partition)));
        }
        Pace pace = Pace.of(reader, taken);
        return reader.route.merges()
                ? new Merge(reader, lanes, pace, mark)
                : new Walk(reader.spec.table, reader, lanes, pace);
    }

    private static @Nullable Map<String, AttributeValue> readKey(List<KeyAttribute> attributes, DataInputStream in)
            throws IOException {
        if (!in.readBoolean()) {
            return null;
        }
        Map<String, AttributeValue> position = new HashMap<>();
        for (KeyAttribute key : attributes) {
            SdkBytes content = SdkBytes.fromByteArrayUnsafe(in.readNBytes(in.readUnsignedShort()));
            position.put(
                    key.name(),
                    switch (key.type()) {
                        case S -> AttributeValue.fromS(content.asUtf8String());
                        case N -> AttributeValue.fromN(content.asUtf8String());
                        default -> AttributeValue.fromB(content);
                    });
        }
        return position;
    }

    /** A position means something only on the route that it came from, so that is bound too. */
    private CursorSeal seal() {
        Route route = reader.route;
        String query = List.of(
                        identity.get(), route.plan.target(), route.position, route.plan.scans(), route.descending)
                .toString();
        return new CursorSeal(reader.spec.session, query, List.of());
    }
}
