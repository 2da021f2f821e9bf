package dev.dynamogen.internal.request;

import dev.dynamogen.internal.expression.Aliases;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Aliasing for the SDK's requests, which must leave out an alias map that is empty. */
public final class Expressions {
    private Expressions() {}

    /** The aliases of a new request, which are {@code brief} for a write. */
    public static Aliases<AttributeValue> aliases(boolean brief) {
        return new Aliases<>(type -> AttributeValue.fromS(type.name()), brief);
    }

    /** The map, or null when it is empty. */
    public static <V> @Nullable Map<String, V> unlessEmpty(Map<String, V> map) {
        return map.isEmpty() ? null : map;
    }
}
