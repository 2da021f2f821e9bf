package dev.dynamogen.spi;

import java.time.Instant;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Calls the methods of {@link ManagedMembers}, which are hidden from the users of an item type. */
public final class ManagedValues {
    private ManagedValues() {}

    public static <T> long version(ManagedMembers<T> type, T item) {
        return type.version(item);
    }

    public static <T> boolean keepsOthers(ManagedMembers<T> type) {
        return type.keepsOthers();
    }

    public static <T> boolean isVersionNull(ManagedMembers<T> type, T item) {
        return type.isVersionNull(item);
    }

    public static <T> T stamp(ManagedMembers<T> type, T item, long version, Instant now) {
        return type.stamp(item, version, now);
    }

    public static <T> T createdAs(ManagedMembers<T> type, T item, T other) {
        return type.createdAs(item, other);
    }

    public static <T> AttributeValue time(ManagedMembers<T> type, String attribute, Instant now) {
        return type.time(attribute, now);
    }

    public static <T> long expiry(ManagedMembers<T> type, T item) {
        return type.expiry(item);
    }
}
