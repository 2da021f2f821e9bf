package dev.dynamogen.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.codec.AttributeName;
import dev.dynamogen.spi.codec.ValueWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The back end that writes items straight to DynamoDB JSON. Jackson writes the content of each value. What stands
 * between two contents, such as <code>},"total":{"N":</code>, is encoded once and written in one piece.
 */
public final class JsonWriter extends ValueWriter {
    private static final int LONG_BINARY = 256;
    private static final AttributePrefixes UNNAMED = new AttributePrefixes("");
    private static final SerializableString LIST_END = AttributePrefixes.raw("]");
    private static final SerializableString MAP_END = AttributePrefixes.raw("}");
    private static final SerializableString VALUE_AND_LIST_END = AttributePrefixes.raw("}]");
    private static final SerializableString VALUE_AND_MAP_END = AttributePrefixes.raw("}}");

    private final JsonGenerator out;
    private final char[] chars = new char[64];

    /** Those of the next value. */
    private AttributePrefixes headings = UNNAMED;

    /** Whether the latest value still lacks its closing brace. */
    private boolean inValue;

    private JsonWriter(JsonGenerator out) {
        this.out = out.enable(JsonWriteFeature.WRITE_NUMBERS_AS_STRINGS.mappedFeature());
    }

    /**
     * An item as a JSON object, spelled as the SDK spells it.
     *
     * @throws MappingException where {@link ItemCodec#encode} does
     */
    public static <T> JsonBytes bytes(T item, ItemCodec<T> codec) {
        JsonBytes json = new JsonBytes();
        long sizeBound = write(item, codec, () -> Jackson.FACTORY.createGenerator(json));
        checkSize(item, codec, Math.min(sizeBound, json.size()));
        return json;
    }

    /** The same as text, in which a character such as an emoji is not escaped. */
    public static <T> String text(T item, ItemCodec<T> codec) {
        StringWriter json = new StringWriter();
        checkSize(item, codec, write(item, codec, () -> Jackson.FACTORY.createGenerator(json)));
        return json.toString();
    }

    private static <T> long write(T item, ItemCodec<T> codec, Target target) {
        try (JsonGenerator out = target.open()) {
            JsonWriter writer = new JsonWriter(out);
            out.writeRaw('{');
            long sizeBound = codec.writeItem(item, writer);
            writer.close(StoredType.M);
            return sizeBound;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> void checkSize(T item, ItemCodec<T> codec, long sizeBound) {
        if (sizeBound > Limits.ITEM_BYTES) {
            codec.encode(item); // Only an item that may be too large is measured exactly.
        }
    }

    @Override
    protected void putName(AttributeName name) {
        headings = name.encoded(AttributePrefixes::of);
    }

    @Override
    protected void putName(String name) {
        try {
            out.writeRaw(inValue ? "}," : "");
            out.writeString(name);
            out.writeRaw(':');
            inValue = false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected void putText(StoredType type, String value) {
        put(type, json -> writeText(value));
    }

    /** Jackson escapes a short array faster than a string. */
    private void writeText(String value) throws IOException {
        if (value.length() > chars.length) {
            out.writeString(value);
        } else {
            value.getChars(0, value.length(), chars, 0);
            out.writeString(chars, 0, value.length());
        }
    }

    @Override
    protected void putLong(long value) {
        put(StoredType.N, json -> json.writeNumber(value));
    }

    @Override
    protected void putValue(AttributeValue value) {
        StoredType type = AttributeValues.MODEL.type(value);
        put(type, json -> ValueJson.writeContent(json, type, value));
    }

    @Override
    protected void putBytes(byte[] value, boolean immutable) {
        put(StoredType.B, json -> writeBinary(value));
    }

    /** The JDK makes Base64 several times faster than Jackson, which is worth a piece of its own. */
    private void writeBinary(byte[] value) throws IOException {
        if (value.length > LONG_BINARY && out.getOutputTarget() instanceof JsonBytes json) {
            out.writeRaw('"');
            out.flush();
            json.keep(Base64.getEncoder().encode(value));
            out.writeRaw('"');
        } else {
            out.writeBinary(value);
        }
    }

    @Override
    protected void putTextSet(StoredType type, List<String> members) {
        put(type, json -> ValueJson.writeTexts(json, members));
    }

    @Override
    protected void open(StoredType container) {
        put(container, json -> {});
        inValue = false;
    }

    @Override
    protected void close(StoredType container) {
        try {
            out.writeRaw(
                    container == StoredType.L
                            ? (inValue ? VALUE_AND_LIST_END : LIST_END)
                            : (inValue ? VALUE_AND_MAP_END : MAP_END));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        inValue = true;
    }

    private void put(StoredType type, Content content) {
        try {
            out.writeRaw(headings.before(type, inValue));
            content.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        headings = UNNAMED;
        inValue = true;
    }

    private interface Target {
        JsonGenerator open() throws IOException;
    }

    private interface Content {
        void write(JsonGenerator json) throws IOException;
    }
}
