package dev.dynamogen.query;

import dev.dynamogen.item.ItemType;
import dev.dynamogen.request.Session;
import dev.dynamogen.schema.ItemSchema;

/**
 * Where rows come from.
 *
 * @param declaredName the table's declared name
 * @param <T> the item type
 */
record Source<T>(Session session, ItemType<T> type, String declaredName) {
    ItemSchema schema() {
        return type.schema();
    }

    String deployedName() {
        return session.tableName(declaredName);
    }
}
