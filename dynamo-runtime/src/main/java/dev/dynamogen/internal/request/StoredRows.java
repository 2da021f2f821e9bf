package dev.dynamogen.internal.request;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.spi.codec.Mismatches;
import dev.dynamogen.spi.codec.ValueReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Decodes the rows of one table, so that a failure names the table and the row's key.
 *
 * <p>An <em>attempt</em> is a decoded row, or the {@link MappingException} in its place. A read carries attempts until
 * it hands them out, so a row that was only read ahead is neither thrown nor reported.
 *
 * @param table the deployed name
 * @param definition null when the rows do not tell their keys
 * @param handler takes the rows that cannot be read; null to throw
 */
public record StoredRows(
        String table,
        @Nullable TableDefinition definition,
        @Nullable Consumer<? super MappingException> handler) {

    /** What the reader makes of the row. Whatever an item's constructor or setter throws becomes a {@link MappingException}. */
    public static <T> T read(Function<Map<String, AttributeValue>, T> reader, Map<String, AttributeValue> row) {
        try {
            return reader.apply(row);
        } catch (MappingException | UnsupportedOperationException asItIs) {
            // The second is from a codec that was generated without a reader, which is no fault of the row.
            throw asItIs;
        } catch (RuntimeException e) {
            throw new MappingException("values that the item's class accepts", e.toString(), "", e);
        }
    }

    /** The same, where a failure names the table and the key. */
    public <T> T decode(Function<Map<String, AttributeValue>, T> reader, Map<String, AttributeValue> row) {
        try {
            return read(reader, row);
        } catch (MappingException e) {
            throw located(e, row);
        }
    }

    /** The same as an attempt. */
    public Object attempt(Function<Map<String, AttributeValue>, ?> reader, Map<String, AttributeValue> row) {
        try {
            return decode(reader, row);
        } catch (MappingException e) {
            return e;
        }
    }

    /** The same for a row that must pass a test, if one is given; null when it does not. A test may find it unreadable too. */
    public @Nullable Object attemptIf(
            @Nullable Predicate<Map<String, AttributeValue>> test,
            Function<Map<String, AttributeValue>, ?> reader,
            Map<String, AttributeValue> row) {
        try {
            return test == null || test.test(row) ? attempt(reader, row) : null;
        } catch (MappingException e) {
            return located(e, row);
        }
    }

    /** The failure, which now names the row that it is about. */
    public MappingException located(MappingException failure, Map<String, AttributeValue> row) {
        Map<String, AttributeValue> key = new LinkedHashMap<>();
        for (KeyAttribute attribute : definition == null ? List.<KeyAttribute>of() : definition.keys()) {
            AttributeValue value = row.get(attribute.name());
            if (value != null) {
                key.put(attribute.name(), value);
            }
        }
        return Mismatches.inRow(failure, table, key, row);
    }

    /** A codec that only reads, and does so as {@link #decode} does. */
    public <T> ItemCodec<T> codec(ItemCodec<T> codec) {
        return new ReplyCodec<>(codec::readItem, row -> decode(codec::decode, row));
    }

    /** A codec that reads attempts. */
    public ItemCodec<Object> attempts(ItemCodec<?> codec) {
        return new ReplyCodec<>(codec::readItem, row -> attempt(codec::decode, row));
    }

    /** A codec that reads rows straight from a reply, and from their maps when that throws or cannot be done. */
    public static <T> ItemCodec<T> codec(
            Function<ValueReader, T> direct, Function<Map<String, AttributeValue>, T> fromMap) {
        return new ReplyCodec<>(direct, fromMap);
    }

    /** A codec that makes each row from its map. */
    public static <T> ItemCodec<T> mapping(Function<Map<String, AttributeValue>, T> fromMap) {
        return codec(in -> fromMap.apply(ItemCodec.raw().readItem(in)), fromMap);
    }

    /** A codec for rows that are only counted, which makes nothing of them. */
    public static ItemCodec<Boolean> skipping() {
        return codec(
                in -> {
                    while (in.nextName() != null) {
                        in.skip();
                    }
                    return true;
                },
                row -> true);
    }

    /** The rows among attempts to read a {@code T}. Each failure goes to the handler, or is thrown. */
    @SuppressWarnings("unchecked") // What is no failure is a row.
    public <T> List<T> readable(List<?> attempts) {
        List<Object> rows = null;
        for (int i = 0; i < attempts.size(); i++) {
            if (attempts.get(i) instanceof MappingException failure) {
                rows = rows == null ? new ArrayList<>(attempts.subList(0, i)) : rows;
                report(failure);
            } else if (rows != null) {
                rows.add(attempts.get(i));
            }
        }
        return (List<T>) (rows == null ? attempts : rows);
    }

    /** Gives the failure to the handler, or throws it. */
    public void report(MappingException failure) {
        if (handler == null) {
            throw failure;
        }
        handler.accept(failure);
    }

    /** A reply whose JSON cannot be read directly is read again as maps, and only then is the row at hand. */
    private static final class ReplyCodec<T> extends ItemCodec<T> {
        private final Function<ValueReader, T> direct;
        private final Function<Map<String, AttributeValue>, T> fromMap;

        ReplyCodec(Function<ValueReader, T> direct, Function<Map<String, AttributeValue>, T> fromMap) {
            super(0);
            this.direct = direct;
            this.fromMap = fromMap;
        }

        @Override
        public T decode(Map<String, AttributeValue> item) {
            return fromMap.apply(item);
        }

        @Override
        protected T readAttributes(ValueReader in) {
            return direct.apply(in);
        }
    }
}
