package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.ExactNumbers;
import dev.dynamogen.spi.format.FormatException;

/** Codecs of key attributes, which add DynamoDB's rules for keys to the codec of a value. */
public final class KeyCodecs {
    static final String SECOND_ROW = "storing the item would make a second row";
    static final String MOVED_ROW = "storing the item would move the row to another partition of its index";

    private KeyCodecs() {}

    /** A table's partition key: it must survive being stored and read, or a row could be stored under two keys. */
    public static <V> ValueCodec<V> partitionKey(ValueCodec<V> value) {
        return of(value, Limits.PARTITION_KEY_BYTES, TextKeyCodec.Role.TABLE);
    }

    /** A table's sort key, which must survive as a partition key must. */
    public static <V> ValueCodec<V> sortKey(ValueCodec<V> value) {
        return of(value, Limits.SORT_KEY_BYTES, TextKeyCodec.Role.TABLE);
    }

    /** Part of an index's partition key: what is read must be stored again as it was, or the row would move. */
    public static <V> ValueCodec<V> indexPartitionKey(ValueCodec<V> value) {
        return of(value, Limits.PARTITION_KEY_BYTES, TextKeyCodec.Role.INDEX_PARTITION);
    }

    /** Part of an index's sort key. */
    public static <V> ValueCodec<V> indexSortKey(ValueCodec<V> value) {
        return of(value, Limits.SORT_KEY_BYTES, TextKeyCodec.Role.INDEX_SORT);
    }

    private static <V> ValueCodec<V> of(ValueCodec<V> value, int maxBytes, TextKeyCodec.Role role) {
        if (!(value instanceof TextCodec<V> text)) {
            return value.storedType() == StoredType.N ? value : OtherKeyCodec.of(value, maxBytes);
        }
        boolean unchecked =
                value.storedType() == StoredType.N && (role == TextKeyCodec.Role.INDEX_SORT || text.isExact());
        return unchecked ? value : TextKeyCodec.of(text, maxBytes, role);
    }

    static String checkSize(String key, int maxBytes) {
        if (key.isEmpty() || key.length() > maxBytes / 3) {
            checkSize(ItemSize.ofText(key), maxBytes);
        }
        return key;
    }

    static void checkSize(int bytes, int maxBytes) {
        if (bytes == 0 || bytes > maxBytes) {
            throw new MappingException(
                    "a key of 1 to " + maxBytes + " bytes", bytes == 0 ? "an empty one" : bytes + " bytes");
        }
    }

    /** The text of a value in a primary key. */
    static <V> String formatExactly(TextCodec<V> codec, V value) {
        String text = codec.format(value);
        if (!codec.survives(value)) {
            throw new MappingException(
                    "a key that is stored without loss",
                    value + ", which would be stored as " + text,
                    "truncate it first, or choose a finer @TimeFormat or @UnixTime(millis = true)",
                    null);
        }
        return text;
    }

    /**
     * Refuses text in a key whose value would be stored as other text.
     *
     * @param asNumber whether the text is an {@code N}, whose spellings DynamoDB holds equal
     * @param harm what storing the item would then do
     */
    static <V> void requireSpelling(TextCodec<V> codec, V value, String text, boolean asNumber, String harm) {
        if (codec.isUnknown(value)) {
            return;
        }
        String again = codec.format(value);
        if (!again.equals(text) && !(asNumber && ExactNumbers.parse(again).compareTo(ExactNumbers.parse(text)) == 0)) {
            String remedy = asNumber
                    ? "the type BigDecimal, or a @Converter"
                    : codec.storedType() == StoredType.N
                            ? "a width in the template if it is padded, or the type String"
                            : codec.keyAdvice() + ", or the type String if rows differ in spelling";
            throw new MappingException(
                    "a key that is stored again as it was read",
                    FormatException.quote(text) + ", which would become " + FormatException.quote(again),
                    harm + ", so give the field " + remedy,
                    null);
        }
    }
}
