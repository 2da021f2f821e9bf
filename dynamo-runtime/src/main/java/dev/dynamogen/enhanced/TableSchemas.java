package dev.dynamogen.enhanced;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.item.ItemType;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;

/** Adapts generated code to the Enhanced Client's {@link TableSchema}, so that a project can move one type at a time. */
public final class TableSchemas {
    private TableSchemas() {}

    /**
     * The schema of a type that has a table, with its keys, indexes and version attribute.
     *
     * @param type the generated table class's {@code TYPE}
     */
    public static <T> TableSchema<T> of(ItemType<T> type, Class<T> itemClass) {
        return new ItemTableSchema<>(type, itemClass);
    }

    /**
     * The schema of a nested type, for {@code EnhancedType.documentOf}. It has no keys.
     *
     * @param codec the generated codec's {@code INSTANCE}
     */
    public static <T> TableSchema<T> of(ItemCodec<T> codec, Class<T> itemClass) {
        return new CodecTableSchema<>(codec, itemClass);
    }
}
