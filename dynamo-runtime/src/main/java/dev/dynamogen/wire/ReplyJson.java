package dev.dynamogen.wire;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.json.JsonInput;
import dev.dynamogen.json.JsonOutput;
import dev.dynamogen.json.JsonReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A reply split into its decoded items and the JSON of everything else. */
final class ReplyJson<T> {
    private static final int REST_BYTES = 64;

    private final byte[] json;
    private final JsonInput in;
    private final JsonReader reader;
    private final IntFunction<ItemCodec<? extends T>> codecs;
    private final List<T> items = new ArrayList<>();
    private final JsonOutput rest = new JsonOutput(REST_BYTES);

    private ReplyJson(byte[] json, IntFunction<ItemCodec<? extends T>> codecs) {
        this.json = json;
        this.codecs = codecs;
        in = new JsonInput(json);
        reader = new JsonReader(in);
    }

    /**
     * Splits a reply, or returns null at the first thing that is wrong with it or with an item. The SDK and the map back
     * end then read it from the start, so that errors and retries are exactly theirs.
     */
    static <T> @Nullable ReplyJson<T> tryRead(byte[] json, IntFunction<ItemCodec<? extends T>> codecs) {
        ReplyJson<T> reply = new ReplyJson<>(json, codecs);
        try {
            reply.object();
            return reply.in.peek() < 0 ? reply : null;
        } catch (RuntimeException e) {
            return null;
        }
    }

    List<T> items() {
        return items;
    }

    byte[] rest() {
        return rest.toBytes();
    }

    /** Reads the reply, or a member of its {@code Responses}. */
    private void object() {
        rest.put('{');
        for (boolean more = in.begin('{', '}'); more; more = in.more('}')) {
            int start = in.position();
            switch (in.name()) {
                case "Item", "Attributes" -> item();
                case "Items" -> list();
                case "Responses" -> responses();
                default -> keep(start);
            }
        }
        rest.close('}');
    }

    private void keep(int start) {
        in.skip();
        rest.raw(json, start, in.position()).put(',');
    }

    private void item() {
        if (in.isAtEmptyObject()) {
            throw in.unexpected(); // Whether that is an item depends on the operation.
        }
        items.add(reader.item(codecs.apply(items.size())));
    }

    private void list() {
        for (boolean more = in.begin('[', ']'); more; more = in.more(']')) {
            items.add(reader.item(codecs.apply(items.size())));
        }
    }

    private void responses() {
        if (in.peek() == '[') {
            members();
            return;
        }
        for (boolean more = in.begin('{', '}'); more; more = in.more('}')) {
            in.name();
            list();
        }
    }

    /** Each member of a transaction or batch of statements keeps its place, among the items and in the rest. */
    private void members() {
        rest.ascii("\"Responses\":[");
        for (boolean more = in.begin('[', ']'); more; more = in.more(']')) {
            int before = items.size();
            if (in.peek() == '{') {
                object();
                rest.put(',');
            } else {
                keep(in.position());
            }
            if (items.size() == before) {
                items.add(null);
            }
        }
        rest.close(']').put(',');
    }
}
