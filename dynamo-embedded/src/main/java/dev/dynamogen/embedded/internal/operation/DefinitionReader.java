package dev.dynamogen.embedded.internal.operation;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.embedded.internal.protocol.RequestFields;
import dev.dynamogen.embedded.internal.protocol.ServiceError;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the keys and indexes of a request to create or change a table. */
final class DefinitionReader {
    private static final String FIELD = "AttributeDefinitions";

    private record Keys(List<KeyAttribute> partition, List<KeyAttribute> sort) {}

    private final Map<String, KeyAttribute> attributes = new LinkedHashMap<>();
    private final Set<String> used = new HashSet<>();

    DefinitionReader(RequestFields request) {
        for (RequestFields attribute : request.objects(FIELD, 0, Integer.MAX_VALUE)) {
            String name = attribute.text("AttributeName", 1, 255);
            StoredType type = StoredType.valueOf(attribute.text("AttributeType"));
            if (attributes.put(name, new KeyAttribute(name, type)) != null) {
                throw ServiceError.invalid("Cannot have two attributes with the same name: " + name);
            }
        }
    }

    /** The indexes in a field that may be absent but not empty. */
    static List<RequestFields> indexesIn(RequestFields request, String field) {
        return request.has(field) ? request.objects(field, 1, Integer.MAX_VALUE) : List.of();
    }

    TableDefinition table(RequestFields request) {
        if (keySchema(request, 2).size() > attributes.size()) {
            throw ServiceError.invalid("Invalid KeySchema: Some index key attribute have no definition");
        }
        Keys keys = keys(request, false);
        List<IndexDefinition> indexes = new ArrayList<>();
        indexesIn(request, "LocalSecondaryIndexes").forEach(index -> indexes.add(index(index, true)));
        indexesIn(request, "GlobalSecondaryIndexes").forEach(index -> indexes.add(index(index, false)));
        if (used.size() != attributes.size()) {
            throw ServiceError.invalidParameter(
                    "Number of attributes in KeySchema does not exactly match number of attributes defined in "
                            + FIELD);
        }
        return new TableDefinition(
                request.tableName(),
                keys.partition().get(0),
                keys.sort().isEmpty() ? null : keys.sort().get(0),
                indexes,
                null);
    }

    IndexDefinition index(RequestFields index, boolean local) {
        String name = index.name("IndexName");
        Keys keys = keys(index, !local);
        RequestFields projection = index.object("Projection");
        String holds = projection.text("ProjectionType");
        List<String> include = projection.has("NonKeyAttributes")
                ? projection.texts("NonKeyAttributes", 1, Integer.MAX_VALUE)
                : List.of();
        return new IndexDefinition(name, local, keys.partition(), keys.sort(), Projection.valueOf(holds), include);
    }

    private Keys keys(RequestFields owner, boolean global) {
        Keys keys = new Keys(new ArrayList<>(), new ArrayList<>());
        for (RequestFields element : keySchema(owner, global ? 2 * Limits.INDEX_KEY_ATTRIBUTES : 2)) {
            String name = element.text("AttributeName", 1, 255);
            boolean hash = element.text("KeyType").equals("HASH");
            if (!hash && keys.partition().isEmpty()) {
                throw ServiceError.invalid("Invalid KeySchema: The first KeySchemaElement is not a HASH key type");
            }
            if (hash && !(global ? keys.sort() : keys.partition()).isEmpty()) {
                throw ServiceError.invalid(
                        global
                                ? "Invalid KeySchema: All HASH key attributes must precede RANGE key attributes"
                                : "Invalid KeySchema: The second KeySchemaElement is not a RANGE key type");
            }
            KeyAttribute key = attributes.get(name);
            if (key == null) {
                throw ServiceError.invalidParameter("Some index key attributes are not defined in " + FIELD
                        + ". Keys: [" + name + "], " + FIELD + ": " + ServiceError.echo(attributes.keySet()));
            }
            used.add(name);
            (hash ? keys.partition() : keys.sort()).add(key);
        }
        return keys;
    }

    private static List<RequestFields> keySchema(RequestFields owner, int most) {
        List<RequestFields> elements = owner.objects("KeySchema", 1, Integer.MAX_VALUE);
        List<String> shown = elements.stream()
                .map(element -> "KeySchemaElement(attributeName=" + element.text("AttributeName") + ", keyType="
                        + element.text("KeyType") + ")")
                .toList();
        RequestFields.checkLength("KeySchema", shown, shown.size(), 1, most);
        return elements;
    }
}
