package dev.dynamogen.codec;

import dev.dynamogen.schema.Limits;
import dev.dynamogen.schema.StoredType;

/** Codecs of key attributes, which add DynamoDB's rules for keys to the codec of a value. */
public final class KeyCodecs {
    private KeyCodecs() {}

    /** A table's partition key: it must survive being stored and read, or a row could be stored under two keys. */
    public static <V> ValueCodec<V> partitionKey(ValueCodec<V> value) {
        return of(value, Limits.PARTITION_KEY_BYTES, true);
    }

    /** A table's sort key, which must survive as a partition key must. */
    public static <V> ValueCodec<V> sortKey(ValueCodec<V> value) {
        return of(value, Limits.SORT_KEY_BYTES, true);
    }

    /** Part of an index's partition key. */
    public static <V> ValueCodec<V> indexPartitionKey(ValueCodec<V> value) {
        return of(value, Limits.PARTITION_KEY_BYTES, false);
    }

    /** Part of an index's sort key. */
    public static <V> ValueCodec<V> indexSortKey(ValueCodec<V> value) {
        return of(value, Limits.SORT_KEY_BYTES, false);
    }

    private static <V> ValueCodec<V> of(ValueCodec<V> value, int maxBytes, boolean primary) {
        if (value.storedType() == StoredType.N
                && (!primary || (value instanceof TextCodec<V> text && text.isExact()))) {
            return value;
        }
        return value instanceof TextCodec<V> text
                ? TextKeyCodec.of(text, maxBytes, primary)
                : OtherKeyCodec.of(value, maxBytes);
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

    /** The value of text in a primary key. */
    static <V> V parseExactly(TextCodec<V> codec, String text) {
        V value = codec.parse(text);
        if (!codec.isExact()) {
            String again = codec.format(value);
            boolean number = codec.storedType() == StoredType.N;
            if (!again.equals(text)
                    && !(number && ExactNumbers.parse(again).compareTo(ExactNumbers.parse(text)) == 0)) {
                throw new MappingException(
                        "a key that is stored again as it was read",
                        MappingException.quote(text) + ", which would become " + MappingException.quote(again),
                        "storing the item would make a second row, so give the member "
                                + (number ? "the type BigDecimal, or a @Converter" : codec.keyAdvice()),
                        null);
            }
        }
        return value;
    }
}
