package dev.dynamogen.deploy.data;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the file that NoSQL Workbench exports a data model to. */
final class WorkbenchModel {
    private static final StoredType[] KEY_TYPES = {StoredType.S, StoredType.N, StoredType.B};

    private WorkbenchModel() {}

    static List<TableData> read(JsonFile file) throws IOException {
        file.parser().nextToken();
        var model = new ModelNode(file);
        if (file.parser().nextToken() != null) {
            throw file.place().fault("Expected the end of the file after the model");
        }
        if (model.all("DataModel").isEmpty()) {
            throw model.get("DataModel").place().fault("The model has no tables");
        }
        Set<String> names = new HashSet<>();
        return model.all("DataModel").stream()
                .map(table -> table(table, unique(resource(table.get("TableName")), names, "tables")))
                .toList();
    }

    private static TableData table(ModelNode table, String name) {
        Map<String, StoredType> attributes = new LinkedHashMap<>();
        for (ModelNode attribute : table.all("NonKeyAttributes")) {
            attributes.put(
                    attribute.get("AttributeName").name(),
                    attribute.get("AttributeType").oneOf(StoredType.values()));
        }
        List<Facet> facets = new ArrayList<>();
        List<DataRow> rows = new ArrayList<>(ModelRows.of(table, null));
        Set<String> names = new HashSet<>();
        for (ModelNode node : table.all("TableFacets")) {
            var facet = new Facet(unique(node.get("FacetName"), names, "facets"), aliases(node), names(node));
            facets.add(facet);
            rows.addAll(ModelRows.of(node, facet.name()));
        }
        DataRows all = visitor -> {
            for (DataRow row : rows) {
                if (!visitor.test(row)) {
                    return;
                }
            }
        };
        return new TableData(name, null, attributes, facets, all).in(definition(table, name));
    }

    private static TableDefinition definition(ModelNode table, String name) {
        ModelNode keys = table.get("KeyAttributes");
        KeyAttribute partitionKey = key(keys.get("PartitionKey"));
        Set<String> names = new HashSet<>();
        List<IndexDefinition> indexes = new ArrayList<>();
        for (boolean local : List.of(false, true)) {
            for (ModelNode index : table.all(local ? "LocalSecondaryIndexes" : "GlobalSecondaryIndexes")) {
                ModelNode indexKeys = index.get("KeyAttributes");
                ModelNode projection = index.get("Projection");
                var holds = projection.get("ProjectionType").oneOf(Projection.values());
                indexes.add(new IndexDefinition(
                        unique(resource(index.get("IndexName")), names, "indexes"),
                        local,
                        local ? List.of(partitionKey) : keys(indexKeys.get("PartitionKey")),
                        indexKeys.find("SortKey").map(WorkbenchModel::keys).orElse(List.of()),
                        holds,
                        holds == Projection.INCLUDE ? names(projection) : List.of()));
            }
        }
        KeyAttribute sortKey = keys.find("SortKey").map(WorkbenchModel::key).orElse(null);
        return new TableDefinition(name, partitionKey, sortKey, indexes, null);
    }

    private static List<KeyAttribute> keys(ModelNode node) {
        return node.oneOrMore().stream().map(WorkbenchModel::key).toList();
    }

    private static KeyAttribute key(ModelNode node) {
        return new KeyAttribute(
                node.get("AttributeName").name(), node.get("AttributeType").oneOf(KEY_TYPES));
    }

    private static List<String> aliases(ModelNode facet) {
        return Stream.of("PartitionKeyAlias", "SortKeyAlias")
                .map(key -> facet.find("KeyAttributeAlias")
                        .flatMap(aliases -> aliases.find(key))
                        .map(ModelNode::text)
                        .orElse(""))
                .toList();
    }

    private static List<String> names(ModelNode owner) {
        return owner.all("NonKeyAttributes").stream().map(ModelNode::name).toList();
    }

    private static ModelNode resource(ModelNode name) {
        if (!Limits.isValidName(name.text())) {
            throw name.place().fault("DynamoDB refuses the name '" + name.text() + "'; write " + Limits.NAME_RULE);
        }
        return name;
    }

    private static String unique(ModelNode name, Set<String> earlier, String what) {
        if (!earlier.add(name.name())) {
            throw name.place().fault("Two " + what + " are named '" + name.name() + "'; rename one");
        }
        return name.name();
    }
}
