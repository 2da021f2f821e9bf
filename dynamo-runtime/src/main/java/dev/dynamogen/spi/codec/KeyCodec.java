package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.ExactNumbers;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.format.IsoFormat;
import dev.dynamogen.spi.format.PatternFormat;
import dev.dynamogen.spi.format.TextFormat;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Adds DynamoDB's rules for keys to the codec of a value.
 *
 * @param <V> the Java type
 */
public final class KeyCodec<V> extends ConvertedCodec<V, V> {
    static final String SECOND_ROW = "storing the item would make a second row";
    static final String MOVED_ROW = "storing the item would move the row to another partition of its index";

    private final int maxBytes;

    /** What comes of a key that changes on its way through Java; null when nothing does, or it cannot change. */
    private final @Nullable String harm;

    private KeyCodec(ValueCodec<V> value, int maxBytes, @Nullable String harm) {
        super(value, Function.identity(), Function.identity());
        this.maxBytes = maxBytes;
        this.harm = value.textFormat() == null || value.isExact() ? null : harm;
    }

    /** A table's partition key: it must survive being stored and read, or a row could be stored under two keys. */
    public static <V> ValueCodec<V> partitionKey(ValueCodec<V> value) {
        return new KeyCodec<>(value, Limits.PARTITION_KEY_BYTES, SECOND_ROW);
    }

    /** A table's sort key, which must survive as a partition key must. */
    public static <V> ValueCodec<V> sortKey(ValueCodec<V> value) {
        return new KeyCodec<>(value, Limits.SORT_KEY_BYTES, SECOND_ROW);
    }

    /** Part of an index's partition key: what is read must be stored again as it was, or the row would move. */
    public static <V> ValueCodec<V> indexPartitionKey(ValueCodec<V> value) {
        return new KeyCodec<>(value, Limits.PARTITION_KEY_BYTES, MOVED_ROW);
    }

    /** Part of an index's sort key. */
    public static <V> ValueCodec<V> indexSortKey(ValueCodec<V> value) {
        return new KeyCodec<>(value, Limits.SORT_KEY_BYTES, null);
    }

    @Override
    public void write(V value, ValueWriter out) {
        long before = out.sizeBound;
        stored.write(value, out);
        if (SECOND_ROW.equals(harm)) {
            requireNoLoss(stored, value);
        }
        long sizeBound = out.sizeBound - before - ValueWriter.ELEMENT_BYTES;
        if (sizeBound == 0 || sizeBound > maxBytes) {
            checkSize(ItemSize.of(stored.toValue(value)), maxBytes);
        }
    }

    @Override
    public V read(ValueReader in) {
        if (harm == null || in.type() != storedType()) {
            return stored.read(in);
        }
        String text = in.readText();
        return requireSpelling(stored, stored.parse(text), text, storedType() == StoredType.N, harm);
    }

    static void checkSize(int bytes, int maxBytes) {
        if (bytes == 0 || bytes > maxBytes) {
            throw new MappingException(
                    "a key of 1 to " + maxBytes + " bytes", bytes == 0 ? "an empty one" : bytes + " bytes");
        }
    }

    /** Refuses a value in a primary key that is finer than its stored form. */
    static <V> void requireNoLoss(ValueCodec<V> codec, V value) {
        if (!codec.survives(value)) {
            throw new MappingException(
                    "a key that is stored without loss",
                    value + ", which would be stored as " + codec.format(value),
                    "truncate it first, or choose a finer @TimeFormat or @UnixTime(millis = true)",
                    null);
        }
    }

    /**
     * Returns the value that text in a key was read as, unless it would be stored as other text.
     *
     * @param asNumber whether the text is an {@code N}, whose spellings DynamoDB holds equal
     * @param harm what storing the item would then do
     */
    static <V> V requireSpelling(ValueCodec<V> codec, V value, String text, boolean asNumber, String harm) {
        String again = codec.isUnknown(value) ? text : codec.format(value);
        if (!again.equals(text) && !(asNumber && ExactNumbers.parse(again).compareTo(ExactNumbers.parse(text)) == 0)) {
            throw new MappingException(
                    "a key that is stored again as it was read",
                    FormatException.quote(text) + ", which would become " + FormatException.quote(again),
                    harm + ", so give the field " + (asNumber ? "the type BigDecimal, or a @Converter" : remedy(codec)),
                    null);
        }
        return value;
    }

    /** What would make text that another program wrote survive. */
    private static String remedy(ValueCodec<?> codec) {
        if (codec.storedType() == StoredType.N) {
            return "a width in the template if it is padded, or the type String";
        }
        TextFormat<?> format = codec.textFormat();
        String annotation = "a @Converter that writes this spelling";
        if (format == IsoFormat.INSTANT) {
            annotation =
                    "@TimeFormat(TimeFormat.ENHANCED_CLIENT) if that client wrote it, or else @TimeFormat with its pattern";
        } else if (format instanceof PatternFormat || (format instanceof IsoFormat iso && iso.isDated())) {
            annotation = "@TimeFormat with the pattern that it was written in";
        }
        return annotation + ", or the type String if rows differ in spelling";
    }
}
