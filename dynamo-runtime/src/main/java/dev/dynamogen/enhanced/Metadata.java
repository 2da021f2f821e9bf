package dev.dynamogen.enhanced;

import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.List;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.enhanced.dynamodb.TableMetadata;
import software.amazon.awssdk.enhanced.dynamodb.extensions.VersionedRecordExtension;
import software.amazon.awssdk.enhanced.dynamodb.mapper.Order;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticTableMetadata;

/** Describes a type's keys, indexes and version in the Enhanced Client's terms. */
final class Metadata {
    private final StaticTableMetadata.Builder builder = StaticTableMetadata.builder();

    private Metadata() {}

    static TableMetadata of(ItemSchema schema) {
        Metadata metadata = new Metadata();
        List<KeyAttribute> keys = schema.table().keys();
        metadata.index(TableMetadata.primaryIndexName(), keys.subList(0, 1), keys.subList(1, keys.size()));
        for (IndexDefinition index : schema.table().indexes()) {
            // To the Enhanced Client, a local index is one with no partition key of its own.
            metadata.index(index.name(), index.local() ? List.of() : index.partitionKey(), index.sortKey());
        }
        metadata.version(schema);
        return metadata.builder.build();
    }

    /** An older Enhanced Client lacks {@link Order}, which is loaded only for a key of several attributes. */
    private void index(String name, List<KeyAttribute> partitionKey, List<KeyAttribute> sortKey) {
        try {
            for (KeyAttribute key : partitionKey) {
                if (partitionKey.size() == 1) {
                    builder.addIndexPartitionKey(name, key.name(), typeOf(key));
                } else {
                    builder.addIndexPartitionKey(name, key.name(), typeOf(key), order(key, partitionKey));
                }
            }
            for (KeyAttribute key : sortKey) {
                if (sortKey.size() == 1) {
                    builder.addIndexSortKey(name, key.name(), typeOf(key));
                } else {
                    builder.addIndexSortKey(name, key.name(), typeOf(key), order(key, sortKey));
                }
            }
        } catch (NoClassDefFoundError e) {
            throw new IllegalStateException(
                    "The index " + name
                            + " has a key of several attributes, which this version of the Enhanced Client cannot describe; upgrade dynamodb-enhanced",
                    e);
        }
    }

    private static Order order(KeyAttribute attribute, List<KeyAttribute> key) {
        return List.of(Order.FIRST, Order.SECOND, Order.THIRD, Order.FOURTH).get(key.indexOf(attribute));
    }

    private void version(ItemSchema schema) {
        for (ItemSchema member : schema.members()) {
            if (member.attributeWith(AttributeSchema.Trait.VERSION) != null) {
                throw new IllegalArgumentException(
                        member.typeName() + " has a @Version, which the Enhanced Client cannot check through "
                                + schema.typeName() + "; adapt each permitted type on its own");
            }
        }
        AttributeSchema version = schema.attributeWith(AttributeSchema.Trait.VERSION);
        if (version != null) {
            VersionedRecordExtension.AttributeTags.versionAttribute()
                    .modifyMetadata(version.name(), AttributeValueType.N)
                    .accept(builder);
        }
    }

    private static AttributeValueType typeOf(KeyAttribute key) {
        return AttributeValueType.valueOf(key.type().name());
    }
}
