package dev.dynamogen.embedded.internal.store;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.embedded.internal.protocol.RequestFields;
import dev.dynamogen.embedded.internal.protocol.ServiceError;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.TableDefinition;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What DynamoDB asks of a table's definition. */
public final class TableRules {
    private static final int INCLUDED_PER_INDEX = 20;
    private static final int INCLUDED_PER_TABLE = 100;

    private TableRules() {}

    /** The key attributes of a table and its indexes. */
    public static List<KeyAttribute> keyAttributes(TableDefinition table) {
        Set<KeyAttribute> keys = new LinkedHashSet<>(table.keys());
        table.indexes().forEach(index -> keys.addAll(index.keys()));
        return List.copyOf(keys);
    }

    static void check(TableDefinition table) {
        checkAttributes(keyAttributes(table));
        RequestFields.checkName("TableName", table.name());
        checkDistinct(table.keys());
        Set<String> names = new HashSet<>();
        int local = 0;
        int included = 0;
        for (IndexDefinition index : table.indexes()) {
            if (!names.add(RequestFields.checkName("IndexName", index.name()))) {
                throw ServiceError.invalidParameter("Duplicate index name: " + index.name());
            }
            checkDistinct(index.keys());
            checkProjection(index);
            included += index.include().size();
            if (index.local()) {
                checkLocal(table, index);
                local++;
            } else if (Math.max(index.partitionKey().size(), index.sortKey().size()) > Limits.INDEX_KEY_ATTRIBUTES) {
                throw ServiceError.invalidParameter("The KeySchema of index " + index.name() + " has more than "
                        + Limits.INDEX_KEY_ATTRIBUTES + " attributes of one key type");
            }
        }
        if (local > Limits.LOCAL_INDEXES) {
            throw ServiceError.invalidParameter(
                    "Number of LocalSecondaryIndexes exceeds per-table limit of " + Limits.LOCAL_INDEXES);
        }
        if (names.size() - local > Limits.GLOBAL_INDEXES) {
            throw ServiceError.invalidParameter(
                    "GlobalSecondaryIndex count exceeds the per-table limit of " + Limits.GLOBAL_INDEXES);
        }
        if (included > INCLUDED_PER_TABLE) {
            throw ServiceError.invalidParameter("Number of projected attributes in all indexes exceeds limit of "
                    + INCLUDED_PER_TABLE + ", number of projected attributes:" + included);
        }
    }

    private static void checkAttributes(List<KeyAttribute> attributes) {
        Set<String> names = new HashSet<>();
        for (KeyAttribute attribute : attributes) {
            checkAttributeName("AttributeName", attribute.name());
            if (!attribute.type().isScalar() || !names.add(attribute.name())) {
                throw ServiceError.invalidParameter(
                        "Key attribute " + attribute.name() + " must have one type, which is S, N or B");
            }
        }
    }

    private static void checkDistinct(List<KeyAttribute> keys) {
        if (keys.stream().map(KeyAttribute::name).distinct().count() < keys.size()) {
            throw ServiceError.invalid(
                    "Both the Hash Key and the Range Key element in the KeySchema have the same name");
        }
    }

    private static void checkAttributeName(String field, String name) {
        RequestFields.checkLength(field, name, ItemSize.ofText(name), 1, 255);
    }

    private static void checkProjection(IndexDefinition index) {
        List<String> include = index.include();
        if (include.isEmpty() == (index.holds() == Projection.INCLUDE)) {
            throw ServiceError.invalidParameter("ProjectionType is " + index.holds() + ", but NonKeyAttributes is "
                    + (include.isEmpty() ? "not " : "") + "specified");
        }
        RequestFields.checkLength("NonKeyAttributes", include, include.size(), 0, INCLUDED_PER_INDEX);
        include.forEach(name -> checkAttributeName("NonKeyAttributes", name));
        if (Set.copyOf(include).size() < include.size()) {
            throw ServiceError.invalidParameter("Duplicate element in NonKeyAttributes of index: " + index.name());
        }
    }

    private static void checkLocal(TableDefinition table, IndexDefinition index) {
        if (table.sortKey() == null) {
            throw ServiceError.invalidParameter(
                    "Table KeySchema does not have a range key, which is required when specifying a LocalSecondaryIndex");
        }
        if (index.sortKey().size() != 1) {
            throw ServiceError.invalidParameter("Index KeySchema does not have a range key for index: " + index.name());
        }
        if (!index.partitionKey().equals(List.of(table.partitionKey()))) {
            throw ServiceError.invalidParameter(
                    "Index KeySchema does not have the same leading hash key as table KeySchema for index: "
                            + index.name() + ". index hash key: "
                            + index.partitionKey().get(0).name() + ", table hash key: "
                            + table.partitionKey().name());
        }
    }
}
