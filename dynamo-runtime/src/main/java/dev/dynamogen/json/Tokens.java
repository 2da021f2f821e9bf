package dev.dynamogen.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.dynamogen.schema.StoredType;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What each stored type looks like to a JSON parser. */
final class Tokens {
    private Tokens() {}

    /**
     * Moves to the content of an attribute value's next member and returns its type, or moves to the value's end and
     * returns null. Members that are JSON nulls or name no type are passed over, as the SDK does.
     */
    static @Nullable StoredType nextTyped(JsonParser parser) throws IOException {
        for (String tag = parser.nextFieldName(); tag != null; tag = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            StoredType type = Tags.typeOf(tag);
            if (type != null && token != JsonToken.VALUE_NULL) {
                expect(parser, type);
                return type;
            }
            parser.skipChildren();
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
