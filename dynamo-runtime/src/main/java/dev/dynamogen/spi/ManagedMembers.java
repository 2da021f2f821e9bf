package dev.dynamogen.spi;

import java.time.Instant;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * An item type's version, timestamps and time to live. Generated code overrides what its type has, and the runtime
 * calls it through {@link ManagedValues}.
 *
 * @param <T> the item type
 */
public abstract class ManagedMembers<T> {
    protected ManagedMembers() {}

    /** The item's {@code @Version}; 0 when it is null or the type has none. */
    protected long version(T item) {
        return 0;
    }

    /** Whether a type with a {@code @Version} has {@code @OtherAttributes}, and so carries its whole row. */
    protected boolean keepsOthers() {
        return false;
    }

    /** Whether the item's {@code @Version} is null, which unlike zero does not match a stored 0. */
    protected boolean isVersionNull(T item) {
        return false;
    }

    /**
     * A copy of the item with this {@code @Version}, with {@code @UpdatedAt} set to now, and {@code @CreatedAt} too if
     * it was null or zero; times are cut to the precision that is stored. A type with none of these returns the item.
     */
    protected T stamp(T item, long version, Instant now) {
        return item;
    }

    /** A copy of the item with the other's {@code @CreatedAt}. A type with none returns the item. */
    protected T createdAs(T item, T other) {
        return item;
    }

    /** How the {@code @CreatedAt} or {@code @UpdatedAt} attribute with this stored name stores the time. */
    protected AttributeValue time(String attribute, Instant now) {
        throw new IllegalArgumentException(attribute + " is not a timestamp");
    }

    /** The item's {@code @TimeToLive} in epoch seconds, rounded down; 0 when it has none. */
    protected long expiry(T item) {
        return 0;
    }
}
