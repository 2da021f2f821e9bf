package dev.dynamogen.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.SerializableString;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.codec.AttributeNames;
import dev.dynamogen.spi.codec.ValueReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The back end that lets a codec pull values from DynamoDB JSON, with no maps in between. What the parser or {@link
 * ValueJson} refuses becomes an {@link UncheckedIOException}.
 */
public final class JsonReader extends ValueReader {
    private final JsonParser in;
    private final byte[] source;
    private final int length;

    /** The type of the value whose content is the current token. */
    private StoredType type = StoredType.NULL;

    /** Whether the closing brace of the latest value is still to come. */
    private boolean inValue;

    /** Whether the parser has moved to the next name, or to the end in its place, in trying a guess. */
    private boolean nameIsRead;

    /** For each open map, the index in {@link ExpectedAttributes#order} of what comes next. */
    private final int[] places = new int[Limits.NESTING + 3];

    private StoredType elementType = StoredType.S;
    private int depth;

    /** The attributes to note of the item at hand; null for none. */
    private @Nullable Set<String> wanted;

    private Map<String, AttributeValue> noted = Map.of();

    /** A reader that moves a parser of the first bytes of this source. It needs them to look ahead. */
    public JsonReader(JsonParser in, byte[] source, int length) {
        this.in = in;
        this.source = source;
        this.length = length;
    }

    /** Reads the item whose opening brace is the current token, and stops on its closing brace. */
    public <T> T item(ItemCodec<T> codec) throws IOException {
        JsonTokens.expectObject(in);
        inValue = false;
        wanted = null;
        depth = 1;
        places[depth] = 0;
        T item = codec.readItem(this);
        if (depth != 0) {
            throw new IOException("The codec left part of the item unread");
        }
        return item;
    }

    /** A map that gets these attributes as they are stored while a codec reads the item. Each must be a single token. */
    public Map<String, AttributeValue> noting(Set<String> attributes) {
        wanted = attributes;
        noted = new HashMap<>();
        return noted;
    }

    /** How many bytes of the source have been read. */
    public int offset() {
        return (int) in.currentLocation().getByteOffset();
    }

    private void note(String name) throws IOException {
        if (wanted != null && depth == 1 && wanted.contains(name)) {
            if (in.currentToken().isStructStart()) {
                throw new IOException(name + " cannot be read twice");
            }
            noted.put(name, ValueJson.readContent(in, type, depth));
        }
    }

    @Override
    public int next(AttributeNames names) {
        ExpectedAttributes guesses = names.encoded(ExpectedAttributes::new);
        int place = places[depth];
        int position = guesses.order[place];
        if (position >= guesses.names.length || !opens(guesses.names[position], guesses.types[position])) {
            position = super.next(names);
            if (position < 0) {
                return position;
            }
            guesses.order[place] = position;
        }
        if (guesses.types[position] != type) {
            guesses.types[position] = type;
        }
        places[depth] = position + 1;
        return position;
    }

    /** Moves to the next name, and on to its value's content if it is this one. */
    private boolean opens(SerializableString name, StoredType likely) {
        try {
            closeValue();
            nameIsRead = !in.nextFieldName(name);
            if (!nameIsRead) {
                in.nextTextValue(); // After a name, this is the shortest way to any token.
                type = JsonTokens.open(in, likely);
                note(name.getValue());
            }
            return !nameIsRead;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected @Nullable String advanceName() {
        try {
            if (!nameIsRead) {
                closeValue();
                in.nextToken();
            }
            nameIsRead = false;
            if (in.currentToken() == JsonToken.END_OBJECT) {
                depth--;
                return null;
            }
            String name = in.currentName();
            in.nextToken();
            type = JsonTokens.open(in, StoredType.S);
            note(name);
            return name;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean nextElement() {
        try {
            closeValue();
            if (in.nextToken() == JsonToken.END_ARRAY) {
                depth--;
                return false;
            }
            type = JsonTokens.open(in, elementType);
            elementType = type;
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void closeValue() throws IOException {
        if (inValue) {
            JsonTokens.close(in);
        }
        inValue = true;
    }

    @Override
    public StoredType type() {
        return type;
    }

    @Override
    public String readText() {
        return read(JsonParser::getText);
    }

    @Override
    public List<String> readTexts() {
        return read(ValueJson::readTexts);
    }

    @Override
    public boolean readBoolean() {
        return in.currentToken() == JsonToken.VALUE_TRUE;
    }

    @Override
    public byte[] readBytes(boolean immutable) {
        return read(JsonParser::getBinaryValue);
    }

    @Override
    public AttributeValue readValue() {
        return read(json -> ValueJson.readContent(json, type, depth));
    }

    @Override
    public void skip() {
        read(JsonParser::skipChildren);
    }

    @Override
    public ValueReader enter() {
        inValue = false;
        if (depth > Limits.NESTING) {
            throw new UncheckedIOException(new IOException("The item is nested too deeply"));
        }
        places[++depth] = 0;
        return this;
    }

    @Override
    public @Nullable String peekString(String name) {
        int brace = offset() - 1;
        try (JsonParser ahead = Jackson.FACTORY.createParser(source, brace, length - brace)) {
            ahead.nextToken();
            for (String found = ahead.nextFieldName(); found != null; found = ahead.nextFieldName()) {
                ahead.nextToken();
                if (found.equals(name)) {
                    return JsonTokens.open(ahead, StoredType.S) == StoredType.S ? ahead.getText() : null;
                }
                ahead.skipChildren();
            }
            return null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private <R> R read(JsonDocuments.Part<R> part) {
        try {
            return part.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
