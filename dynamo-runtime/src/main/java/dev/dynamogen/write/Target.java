package dev.dynamogen.write;

import dev.dynamogen.item.Expiry;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.request.Session;
import dev.dynamogen.schema.TableDefinition;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A table, as one item type sees it.
 *
 * @param session the handle's session
 * @param type the item type
 * @param declaredName the table's declared name
 * @param seesExpired whether items that DynamoDB is due to delete count as present
 * @param <T> the item type
 */
public record Target<T>(Session session, ItemType<T> type, String declaredName, boolean seesExpired) {

    /** The deployed name. */
    public String table() {
        return session.tableName(declaredName);
    }

    /** The table's keys and indexes. */
    public TableDefinition definition() {
        return type.schema().table();
    }

    /** The attribute by which expired items are hidden, or null when none are. */
    public @Nullable String hidingBy() {
        return seesExpired ? null : definition().timeToLive();
    }

    /** Whether the item counts as present. */
    public boolean shows(T item) {
        return hidingBy() == null
                || !Expiry.isDue(memberOf(item).expiry(item), session.clock().instant());
    }

    /** The items that count as present. */
    public List<T> shown(List<T> items) {
        return hidingBy() == null ? items : items.stream().filter(this::shows).toList();
    }

    /** The item's own type, which in a single table is not the sealed one. */
    @SuppressWarnings("unchecked") // It is only ever given this item.
    public ItemType<T> memberOf(T item) {
        return (ItemType<T>) type.memberOf(Objects.requireNonNull(item, "item"));
    }
}
