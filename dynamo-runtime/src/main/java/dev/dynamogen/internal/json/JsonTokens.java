package dev.dynamogen.internal.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.SerializableString;
import dev.dynamogen.schema.StoredType;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What each stored type looks like to a JSON parser. */
final class JsonTokens {
    private static final StoredType[] TYPES = StoredType.values();
    private static final SerializableString[] TAGS = Arrays.stream(TYPES)
            .map(type -> ExpectedAttributes.encoded(type.name()))
            .toArray(SerializableString[]::new);

    private JsonTokens() {}

    /** The name of the member that holds a value of this type. */
    @SuppressWarnings("EnumOrdinal")
    static SerializableString tag(StoredType type) {
        return TAGS[type.ordinal()];
    }

    /** Moves from a value's opening brace to its content and returns its type, soonest if that is the likely one. */
    static StoredType open(JsonParser parser, StoredType likely) throws IOException {
        expectObject(parser);
        if (parser.nextFieldName(tag(likely))) {
            if (likely != StoredType.S && likely != StoredType.N) {
                parser.nextToken();
            } else if (parser.nextTextValue() != null) {
                return likely;
            }
            if (parser.currentToken() != JsonToken.VALUE_NULL) {
                expect(parser, likely);
                return likely;
            }
        }
        StoredType type = findTyped(parser);
        if (type == null) {
            throw new InvalidAttributeValueException(parser, true);
        }
        return type;
    }

    /** Moves from the end of a value's content to its closing brace. */
    static void close(JsonParser parser) throws IOException {
        if (parser.nextToken() != JsonToken.END_OBJECT && findTyped(parser) != null) {
            throw new InvalidAttributeValueException(parser, false);
        }
    }

    /**
     * Moves from within an attribute value to the content of a member and returns its type, or to the value's end and
     * returns null. Members that are JSON nulls or name no type are passed over, as the SDK does.
     */
    private static @Nullable StoredType findTyped(JsonParser parser) throws IOException {
        for (JsonToken at = parser.currentToken(); at != JsonToken.END_OBJECT; at = parser.nextToken()) {
            StoredType type = at == JsonToken.FIELD_NAME ? typeOf(parser.currentName()) : null;
            if (type != null && parser.nextToken() != JsonToken.VALUE_NULL) {
                expect(parser, type);
                return type;
            }
            parser.skipChildren();
        }
        return null;
    }

    private static @Nullable StoredType typeOf(String tag) {
        for (StoredType type : TYPES) {
            if (type.name().equals(tag)) {
                return type;
            }
        }
        return null;
    }

    /** Checks that the current token starts the content of a value of this type. */
    static void expect(JsonParser parser, StoredType type) throws IOException {
        JsonToken token = parser.currentToken();
        switch (type) {
            case S, N, B -> require(parser, token == JsonToken.VALUE_STRING, "a string");
            case BOOL, NULL -> require(parser, token != null && token.isBoolean(), "true or false");
            case M -> expectObject(parser);
            case L, SS, NS, BS -> require(parser, token == JsonToken.START_ARRAY, "an array");
        }
    }

    static void expectObject(JsonParser parser) throws IOException {
        require(parser, parser.currentToken() == JsonToken.START_OBJECT, "an object");
    }

    private static void require(JsonParser parser, boolean found, String expected) throws JsonParseException {
        if (!found) {
            String place = parser.getParsingContext().pathAsPointer().toString();
            throw new JsonParseException(parser, "Expected " + expected + (place.isEmpty() ? "" : " at " + place));
        }
    }
}
