package dev.dynamogen.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.schema.StoredType;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads one change: a record of a stream event, or a line of an incremental export, which is laid out like its core. */
final class ChangeParser {
    private final JsonParser parser;
    private Change.@Nullable Kind kind;
    private @Nullable Map<String, AttributeValue> key;
    private @Nullable Map<String, AttributeValue> oldImage;
    private @Nullable Map<String, AttributeValue> newImage;
    private @Nullable String sequenceNumber;

    private ChangeParser(JsonParser parser) {
        this.parser = parser;
    }

    /** Reads the change whose opening brace is the current token. */
    static <T> Change<T> read(JsonParser parser, ItemCodec<T> codec) throws IOException {
        ChangeParser change = new ChangeParser(parser);
        change.fields();
        if (change.key == null) {
            throw new JsonParseException(parser, "Expected a change to an item, which has \"Keys\"");
        }
        return new Change<>(codec, change.kind(), change.key, change.oldImage, change.newImage, change.sequenceNumber);
    }

    private Change.Kind kind() {
        if (kind != null) {
            return kind;
        } else if (newImage == null) {
            return Change.Kind.REMOVE;
        }
        return oldImage == null ? Change.Kind.INSERT : Change.Kind.MODIFY;
    }

    private void fields() throws IOException {
        Tokens.expectObject(parser);
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (parser.nextToken() == JsonToken.VALUE_NULL) {
                continue;
            }
            switch (name) {
                case "eventName" -> kind = eventName();
                case "dynamodb" -> fields();
                case "Keys" -> key = AttributeValueJson.readItem(parser);
                case "OldImage" -> oldImage = AttributeValueJson.readItem(parser);
                case "NewImage" -> newImage = AttributeValueJson.readItem(parser);
                case "SequenceNumber" -> sequenceNumber = text();
                default -> parser.skipChildren();
            }
        }
    }

    private Change.Kind eventName() throws IOException {
        try {
            return Change.Kind.valueOf(text());
        } catch (IllegalArgumentException e) {
            throw new JsonParseException(parser, "Expected the eventName INSERT, MODIFY or REMOVE", e);
        }
    }

    private String text() throws IOException {
        Tokens.expect(parser, StoredType.S);
        return parser.getText();
    }
}
