package dev.dynamogen.enhanced;

import dev.dynamogen.codec.ItemCodec;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.enhanced.dynamodb.TableMetadata;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticTableMetadata;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A schema that stores exactly what a codec does, and knows nothing of tables. */
class CodecTableSchema<T> implements TableSchema<T> {
    private final ItemCodec<T> codec;
    private final EnhancedType<T> itemType;

    CodecTableSchema(ItemCodec<T> codec, Class<T> itemClass) {
        this.codec = codec;
        itemType = EnhancedType.of(itemClass);
    }

    @Override
    public T mapToItem(Map<String, AttributeValue> attributes) {
        return codec.decode(attributes);
    }

    /** A codec always keeps an empty object. */
    @Override
    public T mapToItem(Map<String, AttributeValue> attributes, boolean preserveEmptyObject) {
        return mapToItem(attributes);
    }

    @Override
    public Map<String, AttributeValue> itemToMap(T item, boolean ignoreNulls) {
        return codec.encode(item);
    }

    @Override
    public Map<String, AttributeValue> itemToMap(T item, Collection<String> attributes) {
        Map<String, AttributeValue> stored = new LinkedHashMap<>(atLeast(item, attributes));
        stored.keySet().retainAll(attributes);
        return Collections.unmodifiableMap(stored);
    }

    @Override
    public @Nullable AttributeValue attributeValue(T item, String attribute) {
        AttributeValue value = atLeast(item, List.of(attribute)).get(attribute);
        return value == null || isNull(value) ? null : value;
    }

    /** These of the item's attributes, and perhaps more. */
    Map<String, AttributeValue> atLeast(T item, Collection<String> attributes) {
        return codec.encode(item);
    }

    static boolean isNull(AttributeValue value) {
        return value.type() == AttributeValue.Type.NUL;
    }

    @Override
    public TableMetadata tableMetadata() {
        return StaticTableMetadata.builder().build();
    }

    @Override
    public EnhancedType<T> itemType() {
        return itemType;
    }

    @Override
    public List<String> attributeNames() {
        return List.of();
    }

    @Override
    public boolean isAbstract() {
        return false;
    }
}
