package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.internal.value.UnstorableValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.format.FormatException;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.KeyTemplate;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A key attribute that is built from a template. */
public final class TemplateCodec {
    private final AttributeName name;
    private final KeyTemplate template;
    private final int maxBytes;

    private TemplateCodec(String name, KeyTemplate template, int maxBytes) {
        this.name = AttributeName.of(name);
        this.template = template;
        this.maxBytes = maxBytes;
    }

    /** The partition key of a table or an index. */
    public static TemplateCodec partitionKey(String name, KeyTemplate template) {
        return new TemplateCodec(name, template, Limits.PARTITION_KEY_BYTES);
    }

    /** The sort key of a table or an index. */
    public static TemplateCodec sortKey(String name, KeyTemplate template) {
        return new TemplateCodec(name, template, Limits.SORT_KEY_BYTES);
    }

    /** Its template. */
    public KeyTemplate template() {
        return template;
    }

    /** The stored key with these parts. */
    public AttributeValue key(String... parts) {
        return SdkValues.string(format(parts));
    }

    /** Writes the key with these parts. */
    public void write(ValueWriter out, String... parts) {
        String key;
        try {
            key = format(parts);
        } catch (MappingException unfit) {
            if (!UnstorableValues.areMarked()) {
                throw unfit;
            }
            key = UnstorableValues.MARK + Arrays.toString(parts);
        }
        out.name(name).writeString(key);
    }

    private String format(String[] parts) {
        try {
            String key = template.format(parts);
            if (key.isEmpty() || key.length() > maxBytes / ValueWriter.BYTES_PER_CHAR) {
                KeyCodec.checkSize(ItemSize.ofText(key), maxBytes);
            }
            return Unicode.checked(key);
        } catch (IllegalArgumentException e) {
            throw Mismatches.of(
                    name.text(),
                    "parts that fit " + template,
                    FormatException.shorten(Arrays.toString(parts)),
                    FormatException.shorten(String.valueOf(e.getMessage()), 300));
        } catch (MappingException e) {
            throw Mismatches.within(e, name.text());
        }
    }

    /** Reads the key's parts. */
    public String[] read(ValueReader in) {
        String key = in.expect(StoredType.S).readText();
        String[] parts = template.parse(key);
        if (parts == null) {
            throw new MappingException("a key like " + template, FormatException.quote(key));
        }
        return parts;
    }

    /** Reads the parts of an index's key, or null when it does not fit the template. */
    public String @Nullable [] readIfFits(ValueReader in) {
        if (in.type() != StoredType.S) {
            in.skip();
            return null;
        }
        return template.parse(in.readText());
    }

    /** The parts of a table's key, which must not have been absent. */
    public String[] required(String @Nullable [] parts) {
        if (parts == null) {
            throw Mismatches.within(new MappingException("S", "no attribute"), name.text());
        }
        return parts;
    }

    /** Refuses a row whose primary key has another bucket, shard or nested member than its attribute gives. */
    public void requirePart(String[] parts, int slot, @Nullable String stored) {
        if (stored == null || !template.agrees(slot, parts[slot], stored)) {
            KeySlot part = template.slots().get(slot);
            throw Mismatches.of(
                    part.path().toString(),
                    "a value whose " + part + " is " + FormatException.quote(parts[slot]) + ", as in the row's key",
                    stored == null ? "none" : FormatException.quote(stored),
                    KeyCodec.SECOND_ROW);
        }
    }
}
