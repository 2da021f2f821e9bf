package dev.dynamogen.enhanced;

import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.spi.ManagedValues;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.ItemSchema;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.enhanced.dynamodb.TableMetadata;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The schema of a type that has a table. */
final class ItemTableSchema<T> extends CodecTableSchema<T> {
    private final ItemType<T> type;
    private final TableMetadata metadata;

    ItemTableSchema(ItemType<T> type, Class<T> itemClass) {
        super(type.codec(), itemClass);
        this.type = type;
        metadata = Metadata.of(type.schema());
    }

    /** The Enhanced Client's update removes each attribute that is {@code NULL} here, and leaves absent ones alone. */
    @Override
    public Map<String, AttributeValue> itemToMap(T item, boolean ignoreNulls) {
        Map<String, AttributeValue> stored = new LinkedHashMap<>();
        type.codec().encode(item).forEach(stored::put);
        ItemSchema schema = type.memberOf(item).schema();
        AttributeSchema version = schema.attributeWith(AttributeSchema.Trait.VERSION);
        if (version != null && ManagedValues.version(type, item) == 0) {
            stored.remove(version.name()); // The Enhanced Client says "none yet" with null.
        }
        for (String name : schema.storedNames()) {
            if (!ignoreNulls) {
                stored.putIfAbsent(name, SdkValues.NULL);
            } else if (isNull(stored.getOrDefault(name, SdkValues.NULL))) {
                stored.remove(name);
            }
        }
        return Collections.unmodifiableMap(stored);
    }

    /** An object that only stands for its key need not be valid otherwise. */
    @Override
    Map<String, AttributeValue> atLeast(T item, Collection<String> attributes) {
        boolean onlyKeys = attributes.stream().allMatch(type.schema().table()::isKey);
        return onlyKeys ? type.keyOf(item).attributes() : super.atLeast(item, attributes);
    }

    @Override
    public TableMetadata tableMetadata() {
        return metadata;
    }

    @Override
    public List<String> attributeNames() {
        return List.copyOf(type.schema().storedNames());
    }
}
