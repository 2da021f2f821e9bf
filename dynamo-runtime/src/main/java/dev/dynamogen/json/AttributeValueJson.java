package dev.dynamogen.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.dynamogen.schema.StoredType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Reads and writes attribute values inside a larger JSON document. Only the form is checked: the text of a number, the
 * members of a set and {@code "NULL": false} pass as they are.
 */
public final class AttributeValueJson {
    private AttributeValueJson() {}

    /**
     * Reads the item whose opening brace is the parser's current token, and stops on its closing brace.
     *
     * @throws InvalidAttributeValueException if a value holds no type or several
     * @throws IOException if the text is not DynamoDB JSON in any other way
     */
    public static Map<String, AttributeValue> readItem(JsonParser parser) throws IOException {
        Tokens.expectObject(parser);
        Map<String, AttributeValue> item = new LinkedHashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            item.put(name, readValue(parser));
        }
        return item;
    }

    /** Reads one value, such as <code>{"N": "1"}</code>, in the manner of {@link #readItem}. */
    public static AttributeValue readValue(JsonParser parser) throws IOException {
        StoredType type = open(parser);
        AttributeValue value = readContent(parser, type);
        close(parser);
        return value;
    }

    /** Moves from a value's opening brace to its content. */
    static StoredType open(JsonParser parser) throws IOException {
        Tokens.expectObject(parser);
        StoredType type = Tokens.nextTyped(parser);
        if (type == null) {
            throw new InvalidAttributeValueException(parser, true);
        }
        return type;
    }

    /** Moves from the end of a value's content to its closing brace. */
    static void close(JsonParser parser) throws IOException {
        if (Tokens.nextTyped(parser) != null) {
            throw new InvalidAttributeValueException(parser, false);
        }
    }

    static AttributeValue readContent(JsonParser parser, StoredType type) throws IOException {
        return switch (type) {
            case S -> AttributeValue.createS(parser.getText());
            case N -> AttributeValue.createN(parser.getText());
            case B -> AttributeValue.createB(SdkBytes.fromByteArrayUnsafe(parser.getBinaryValue()));
            case BOOL -> AttributeValue.createBool(parser.getBooleanValue());
            case NULL -> AttributeValue.createNul(parser.getBooleanValue());
            case M -> AttributeValue.createM(readItem(parser));
            case L -> AttributeValue.createL(readList(parser));
            case SS -> AttributeValue.createSs(readStrings(parser));
            case NS -> AttributeValue.createNs(readStrings(parser));
            case BS -> AttributeValue.createBs(readBinaries(parser));
        };
    }

    private static List<AttributeValue> readList(JsonParser parser) throws IOException {
        List<AttributeValue> values = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            values.add(readValue(parser));
        }
        return values;
    }

    private static List<String> readStrings(JsonParser parser) throws IOException {
        List<String> members = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            Tokens.expect(parser, StoredType.S);
            members.add(parser.getText());
        }
        return members;
    }

    private static List<SdkBytes> readBinaries(JsonParser parser) throws IOException {
        List<SdkBytes> members = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            Tokens.expect(parser, StoredType.B);
            members.add(SdkBytes.fromByteArrayUnsafe(parser.getBinaryValue()));
        }
        return members;
    }

    /** The number of bytes that the SDK makes of an item. */
    public static int length(Map<String, AttributeValue> item) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = Jackson.FACTORY.createGenerator(bytes)) {
            writeItem(out, item);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.size();
    }

    /** Writes an item as a JSON object. */
    public static void writeItem(JsonGenerator out, Map<String, AttributeValue> item) throws IOException {
        out.writeStartObject();
        for (Map.Entry<String, AttributeValue> attribute : item.entrySet()) {
            out.writeFieldName(attribute.getKey());
            writeValue(out, attribute.getValue());
        }
        out.writeEndObject();
    }

    /**
     * Writes one value with its type.
     *
     * @throws IllegalArgumentException if it holds no type or several
     */
    public static void writeValue(JsonGenerator out, AttributeValue value) throws IOException {
        AttributeValue.Type type = value.type();
        if (type == null || type == AttributeValue.Type.UNKNOWN_TO_SDK_VERSION) {
            throw new IllegalArgumentException("An attribute value needs exactly one type: " + value);
        }
        out.writeStartObject();
        out.writeFieldName(type == AttributeValue.Type.NUL ? "NULL" : type.name());
        switch (type) {
            case S -> out.writeString(value.s());
            case N -> out.writeString(value.n());
            case B -> out.writeBinary(value.b().asByteArrayUnsafe());
            case BOOL -> out.writeBoolean(value.bool());
            case NUL -> out.writeBoolean(value.nul());
            case M -> writeItem(out, value.m());
            default -> writeArray(out, value);
        }
        out.writeEndObject();
    }

    private static void writeArray(JsonGenerator out, AttributeValue value) throws IOException {
        out.writeStartArray();
        for (AttributeValue element : value.l()) {
            writeValue(out, element);
        }
        for (String member : value.hasSs() ? value.ss() : value.ns()) {
            out.writeString(member);
        }
        for (SdkBytes member : value.bs()) {
            out.writeBinary(member.asByteArrayUnsafe());
        }
        out.writeEndArray();
    }
}
