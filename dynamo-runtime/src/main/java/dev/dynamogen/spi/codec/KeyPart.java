package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.spi.format.FormatException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A member as it stands inside keys that are built from templates.
 *
 * @param name its stored name
 * @param codec its stored form, which is text
 * @param <V> the member's type
 */
public record KeyPart<V>(String name, ValueCodec<V> codec) {

    /** Its text in the table's key, where it must be present and lose nothing. */
    public String inTableKey(@Nullable V value) {
        try {
            if (value == null) {
                throw new MappingException("a value", "null");
            }
            String text = codec.format(value);
            KeyCodec.requireNoLoss(codec, value);
            return text;
        } catch (MappingException e) {
            throw Mismatches.within(e, name);
        }
    }

    /** The text that a bucket or a shard of the table's key is made from, which must be present. */
    public String inSpread(@Nullable V value) {
        return value == null ? inTableKey(null) : Objects.requireNonNull(inIndexKey(value));
    }

    /** Its text in an index's key, or null when the value is. */
    public @Nullable String inIndexKey(@Nullable V value) {
        try {
            return value == null ? null : codec.format(value);
        } catch (MappingException e) {
            throw Mismatches.within(e, name);
        }
    }

    /** As {@link #inIndexKey}, for a member whose zero or empty value is left out. */
    public @Nullable String inIndexKeyUnlessEmpty(@Nullable V value) {
        return value == null || codec.isEmpty(value) ? null : inIndexKey(value);
    }

    /** Its value, given its text in the table's key and what has been read of it elsewhere, which must agree. */
    public V fromTableKey(String text, @Nullable V known) {
        try {
            if (known == null) {
                return KeyCodec.requireSpelling(codec, codec.parse(text), text, false, KeyCodec.SECOND_ROW);
            } else if (codec.isUnknown(known) && codec.isUnknown(codec.parse(text))) {
                return known;
            }
            String stored = codec.format(known);
            if (!stored.equals(text)) {
                V inKey = codec.parse(text);
                if (codec.format(inKey).equals(stored)) {
                    KeyCodec.requireSpelling(codec, inKey, text, false, KeyCodec.SECOND_ROW);
                }
                throw new MappingException(
                        FormatException.quote(text) + ", as in the row's key",
                        FormatException.quote(stored),
                        KeyCodec.SECOND_ROW,
                        null);
            }
            return known;
        } catch (MappingException e) {
            throw Mismatches.within(e, name);
        }
    }

    /** Its value, given its text in an index's key. */
    public V fromIndexKey(String text) {
        try {
            return codec.parse(text);
        } catch (MappingException e) {
            throw Mismatches.within(e, name);
        }
    }

    /**
     * Refuses a part of an index's partition key that is spelled otherwise than it would be stored. A key that does not
     * fit its template is outdated, and storing the item mends it.
     */
    public void requireSpelling(String @Nullable [] parts, int slot) {
        if (parts == null) {
            return;
        }
        V value;
        try {
            value = codec.parse(parts[slot]);
        } catch (MappingException outdated) {
            return;
        }
        try {
            KeyCodec.requireSpelling(codec, value, parts[slot], false, KeyCodec.MOVED_ROW);
        } catch (MappingException e) {
            throw Mismatches.within(e, name);
        }
    }

    /** The failure for a value that only index keys would hold, when the item gets none of them. */
    public MappingException lost() {
        return Mismatches.of(
                name,
                "an index key to hold the value",
                "none, as another part of the key is null or its condition fails",
                "remove @InKey so that the field has an attribute of its own");
    }
}
