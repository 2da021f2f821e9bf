package dev.dynamogen.e2e.forms;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.dynamogen.json.AttributeValueJson;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A line of {@code enhanced-client.tsv}, which records what that client stores and reads, with our member of its type. */
record EnhancedCase(String type, String json, String note, RecordComponent member) {

    /** The lines with a stored value whose type {@link Interchange} has. */
    static List<EnhancedCase> all() throws IOException {
        Map<String, RecordComponent> members = new HashMap<>();
        for (RecordComponent member : Interchange.class.getRecordComponents()) {
            members.put(spelling(member.getGenericType()), member);
        }
        try (InputStream lines = EnhancedCase.class.getResourceAsStream("enhanced-client.tsv")) {
            return new String(lines.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split("\t", -1))
                    .filter(cells -> cells[2].startsWith("{") && members.containsKey(boxed(cells[0])))
                    .map(cells -> new EnhancedCase(
                            cells[0], cells[2], cells[3], Objects.requireNonNull(members.get(boxed(cells[0])))))
                    .toList();
        }
    }

    private static String spelling(Type type) {
        return type.getTypeName().replaceAll("\\w+\\.| ", "");
    }

    private static String boxed(String type) {
        return switch (type) {
            case "int" -> "Integer";
            case "char" -> "Character";
            case "boolean", "byte", "short", "long", "float", "double" ->
                Character.toUpperCase(type.charAt(0)) + type.substring(1);
            default -> type.startsWith("enum overriding") ? "Progress" : type;
        };
    }

    AttributeValue stored() throws IOException {
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            parser.nextToken();
            return AttributeValueJson.readValue(parser);
        }
    }

    @SuppressWarnings("unchecked")
    EnhancedType<Object> enhancedType() {
        return (EnhancedType<Object>) EnhancedType.of(member.getGenericType());
    }

    /** An item with this member alone. */
    Interchange item(String id, Object value) throws ReflectiveOperationException {
        Object[] arguments = Stream.of(Interchange.class.getRecordComponents())
                .map(each -> each.getName().equals(member.getName()) ? value : null)
                .toArray();
        arguments[0] = id;
        return (Interchange) Interchange.class.getConstructors()[0].newInstance(arguments);
    }

    @Nullable
    Object valueIn(Interchange item) throws ReflectiveOperationException {
        return member.getAccessor().invoke(item);
    }

    @Override
    public String toString() {
        return type + " " + json;
    }
}
