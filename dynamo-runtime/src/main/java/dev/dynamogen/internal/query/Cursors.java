package dev.dynamogen.internal.query;

import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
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
    private static final int LANE_BYTES = 2 * (Limits.PARTITION_KEY_BYTES + Limits.SORT_KEY_BYTES) + 256;

    /** The cursor for the rest of a walk, if it has any. */
    Optional<String> after(Walk walk) {
        CursorSeal seal = seal();
        if (walk.isFinished()) {
            return Optional.empty();
        }
        ByteBuffer out = ByteBuffer.allocate(2 * LANE_BYTES);
        if (walk instanceof Merge merge) {
            MergeOrder.Mark mark = Objects.requireNonNull(merge.mark);
            out.putLong(~walk.pace.taken());
            out.putInt(mark.partition());
            writeKey(mark.key(), reader.route.position, out);
            writeKey(mark.earlier(), reader.route.plan.target().sortKey(), out);
        } else {
            // No row of a later partition has been handed out, so those can start anew.
            Lane first = walk.lanes.element();
            out.putLong(walk.pace.taken());
            out.putInt(first.partition + 1);
            out.putInt(first.partition);
            writeKey(first.position, reader.route.position, out);
        }
        return Optional.of(seal.seal(Arrays.copyOf(out.array(), out.position())));
    }

    private static void writeKey(
            @Nullable Map<String, AttributeValue> row, List<KeyAttribute> attributes, ByteBuffer out) {
        out.put((byte) (row == null ? 0 : 1));
        for (int i = 0; row != null && i < attributes.size(); i++) {
            KeyAttribute key = attributes.get(i);
            AttributeValue value = Objects.requireNonNull(row.get(key.name()), key.name());
            byte[] content = value.b() != null
                    ? value.b().asByteArrayUnsafe()
                    : (value.s() != null ? value.s() : value.n()).getBytes(StandardCharsets.UTF_8);
            out.putShort((short) content.length).put(content);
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
        byte[] content = seal().open(spec.cursor, (long) LANE_BYTES * reader.route.lanes());
        return () -> read(ByteBuffer.wrap(content));
    }

    private Walk read(ByteBuffer in) {
        Route route = reader.route;
        long taken = in.getLong();
        int first = in.getInt();
        List<Lane> lanes = new ArrayList<>();
        if (taken < 0) {
            Map<String, AttributeValue> key = Objects.requireNonNull(readKey(route.position, in));
            MergeOrder.Mark mark =
                    new MergeOrder.Mark(first, key, readKey(route.plan.target().sortKey(), in));
            MergeOrder order = new MergeOrder(route);
            int group = order.group(first) * route.together;
            return walk(lanes, group, each -> order.start(mark, each, reader.fixedIn(each)), ~taken, mark);
        }
        while (in.hasRemaining()) {
            lanes.add(new Lane(in.getInt(), readKey(route.position, in)));
        }
        return walk(lanes, first, partition -> null, taken, null);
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

    private static @Nullable Map<String, AttributeValue> readKey(List<KeyAttribute> attributes, ByteBuffer in) {
        if (in.get() == 0) {
            return null;
        }
        Map<String, AttributeValue> position = new HashMap<>();
        for (KeyAttribute key : attributes) {
            byte[] bytes = new byte[in.getShort()];
            in.get(bytes);
            SdkBytes content = SdkBytes.fromByteArrayUnsafe(bytes);
            position.put(
                    key.name(),
                    key.type() == StoredType.B
                            ? AttributeValue.fromB(content)
                            : KeyMembers.scalar(key.type(), content.asUtf8String()));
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
