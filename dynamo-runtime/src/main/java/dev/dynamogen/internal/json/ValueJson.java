package dev.dynamogen.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.schema.StoredType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The one reader and writer of attribute values as DynamoDB JSON. It checks only the form. */
public final class ValueJson {
    /** Far more than DynamoDB allows, which is not judged here. Jackson 2.14 has no limit to spare the stack. */
    private static final int MAX_DEPTH = 400;

    private ValueJson() {}

    /** Reads an item that lies within so many lists and maps. */
    public static Map<String, AttributeValue> readItem(JsonParser parser, int depth) throws IOException {
        JsonTokens.expectObject(parser);
        Map<String, AttributeValue> item = new LinkedHashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            item.put(name, readValue(parser, depth));
        }
        return item;
    }

    public static AttributeValue readValue(JsonParser parser, int depth) throws IOException {
        if (depth >= MAX_DEPTH) {
            // Like those of Jackson's own limits, it is no JsonParseException.
            throw new JsonProcessingException(
                    "The nesting depth of a value exceeds " + MAX_DEPTH, parser.currentLocation()) {};
        }
        AttributeValue value = readContent(parser, JsonTokens.open(parser, StoredType.S), depth);
        JsonTokens.close(parser);
        return value;
    }

    static AttributeValue readContent(JsonParser parser, StoredType type, int depth) throws IOException {
        return switch (type) {
            case S -> SdkValues.string(parser.getText());
            case N -> SdkValues.number(parser.getText());
            case B -> AttributeValue.fromB(binary(parser));
            case BOOL -> AttributeValue.fromBool(parser.getBooleanValue());
            case NULL -> AttributeValue.fromNul(parser.getBooleanValue());
            case M -> SdkValues.map(readItem(parser, depth + 1));
            case L -> SdkValues.list(readArray(parser, element -> readValue(element, depth + 1)));
            case SS, NS -> SdkValues.textSet(type, readTexts(parser));
            case BS -> AttributeValue.fromBs(readArray(parser, ValueJson::binary));
        };
    }

    static List<String> readTexts(JsonParser parser) throws IOException {
        return readArray(parser, ValueJson::text);
    }

    private static <E> List<E> readArray(JsonParser parser, JsonDocuments.Part<E> element) throws IOException {
        List<E> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(element.read(parser));
        }
        return elements;
    }

    static String text(JsonParser parser) throws IOException {
        JsonTokens.expect(parser, StoredType.S);
        return parser.getText();
    }

    private static SdkBytes binary(JsonParser parser) throws IOException {
        JsonTokens.expect(parser, StoredType.B);
        return SdkBytes.fromByteArrayUnsafe(parser.getBinaryValue());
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
        StoredType type = AttributeValues.MODEL.type(value);
        out.writeStartObject();
        out.writeFieldName(JsonTokens.tag(type));
        writeContent(out, type, value);
        out.writeEndObject();
    }

    static void writeContent(JsonGenerator out, StoredType type, AttributeValue value) throws IOException {
        switch (type) {
            case S -> out.writeString(value.s());
            case N -> out.writeString(value.n());
            case B -> out.writeBinary(value.b().asByteArrayUnsafe());
            case BOOL -> out.writeBoolean(value.bool());
            case NULL -> out.writeBoolean(value.nul());
            case M -> writeItem(out, value.m());
            case SS -> writeTexts(out, value.ss());
            case NS -> writeTexts(out, value.ns());
            case BS -> {
                out.writeStartArray();
                for (SdkBytes member : value.bs()) {
                    out.writeBinary(member.asByteArrayUnsafe());
                }
                out.writeEndArray();
            }
            case L -> {
                out.writeStartArray();
                for (AttributeValue element : value.l()) {
                    writeValue(out, element);
                }
                out.writeEndArray();
            }
        }
    }

    static void writeTexts(JsonGenerator out, List<String> members) throws IOException {
        out.writeStartArray();
        for (String member : members) {
            out.writeString(member);
        }
        out.writeEndArray();
    }
}
