package dev.dynamogen.internal.write;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.internal.value.UnstorableValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.spi.ManagedValues;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Encodes the items of one type in order to compare them.
 *
 * @param type a type that is not sealed
 */
record ItemImages<T>(ItemType<T> type) {
    private static final Instant SOME_TIME = Instant.ofEpochSecond(1_000_000_000);

    /** The item as it is stored, with a mark for each {@linkplain UnstorableValues unstorable value}. */
    Map<String, AttributeValue> of(T item) {
        return UnstorableValues.marking(() -> type.codec().encode(item));
    }

    /** Whether the two are stored alike. One that cannot be stored is like no other. */
    boolean agree(T one, T other) {
        try {
            return ValueMerge.differing(of(one), of(other)).isEmpty();
        } catch (MappingException unfit) {
            return false;
        }
    }

    /** The values that a row reads as, in the type's own spelling; null when it cannot be read. */
    @Nullable
    Map<String, AttributeValue> ofRow(Map<String, AttributeValue> row) {
        try {
            return StoredRows.read(stored -> of(type.codec().decode(stored)), row);
        } catch (MappingException unreadable) {
            return null;
        }
    }

    /** The attributes that hold a {@code @CreatedAt} which the item lacks, and which a write would set. */
    List<String> unsetCreation(T item) {
        AttributeSchema created = type.schema().attributeWith(Trait.CREATED_AT);
        if (created == null) {
            return List.of();
        }
        T stamped = ManagedValues.stamp(type, item, 1, SOME_TIME);
        return agree(stamped, ManagedValues.createdAs(type, stamped, item))
                ? List.of()
                : MemberPaths.sources(type.schema(), null, created.name());
    }

    /** The item with the time of creation that these attributes of the row hold. The rest of the row need not be readable. */
    T createdAs(T item, List<String> names, Map<String, AttributeValue> row, Instant now) {
        Map<String, AttributeValue> image = new HashMap<>(of(ManagedValues.stamp(type, item, 1, now)));
        names.forEach(name -> image.compute(name, (unused, own) -> row.get(name)));
        return ManagedValues.createdAs(type, item, StoredRows.read(type.codec()::decode, image));
    }
}
