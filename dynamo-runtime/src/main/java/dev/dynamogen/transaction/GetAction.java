package dev.dynamogen.transaction;

import dev.dynamogen.item.Key;
import dev.dynamogen.write.Target;
import software.amazon.awssdk.services.dynamodb.model.Get;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItem;

/**
 * One read of a {@link ReadTransaction}, made by a table's {@code actions()}.
 *
 * @param <T> the item type
 */
public final class GetAction<T> {
    final Target<T> target;
    final Key<? extends T> key;

    /** Called by the runtime. */
    public GetAction(Target<T> target, Key<? extends T> key) {
        this.target = target;
        this.key = key;
    }

    TransactGetItem toRequest() {
        return TransactGetItem.builder()
                .get(Get.builder()
                        .tableName(target.table())
                        .key(key.attributes())
                        .build())
                .build();
    }

    @Override
    public String toString() {
        return "get of " + key + " in " + target.table();
    }
}
