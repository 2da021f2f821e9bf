package dev.dynamogen.conformance;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;

/** JSON as the tests write it, with bare names and single quotes, and as they compare it. */
final class Json {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private static final Set<String> UNORDERED = Set.of("SS", "NS", "BS", "AttributeDefinitions", "Tags");

    private Json() {}

    static ObjectNode parse(String text) {
        try {
            return (ObjectNode) MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(text, e);
        }
    }

    /** An object of alternating names and values. */
    static ObjectNode object(Object... fields) {
        ObjectNode object = MAPPER.createObjectNode();
        for (int i = 0; i < fields.length; i += 2) {
            object.set(
                    (String) fields[i],
                    fields[i + 1] instanceof JsonNode node ? node : MAPPER.valueToTree(fields[i + 1]));
        }
        return object;
    }

    /** A form in which equal answers are equal: fields and sets sorted, and JSON's numbers of one type. */
    static JsonNode canonical(JsonNode node) {
        if (node.isObject()) {
            ObjectNode sorted = MAPPER.createObjectNode();
            node.propertyStream()
                    .sorted(Map.Entry.comparingByKey())
                    .forEach(field -> sorted.set(
                            field.getKey(),
                            UNORDERED.contains(field.getKey())
                                    ? sorted(field.getValue())
                                    : canonical(field.getValue())));
            return sorted;
        }
        if (node.isArray()) {
            return MAPPER.createArrayNode()
                    .addAll(node.valueStream().map(Json::canonical).toList());
        }
        return node.isNumber() ? MAPPER.getNodeFactory().numberNode(node.doubleValue()) : node;
    }

    /** The same for an array whose order says nothing. */
    static ArrayNode sorted(JsonNode array) {
        return MAPPER.createArrayNode()
                .addAll(array.valueStream()
                        .map(Json::canonical)
                        .sorted(Comparator.comparing(JsonNode::toString))
                        .toList());
    }
}
