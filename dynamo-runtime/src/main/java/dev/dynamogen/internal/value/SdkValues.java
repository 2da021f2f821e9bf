package dev.dynamogen.internal.value;

import dev.dynamogen.schema.StoredType;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Makes the SDK's values. Recent SDKs have factories that need no builder, and take a sixth of the time. The JVM links a
 * call when it first runs, so an SDK that lacks them never misses them.
 */
public final class SdkValues {
    public static final AttributeValue NULL = AttributeValue.fromNul(true);

    private static final boolean FAST = hasFastFactories();

    private SdkValues() {}

    /** They all came in one release. */
    private static boolean hasFastFactories() {
        try {
            return AttributeValue.createS("") != null;
        } catch (LinkageError olderSdk) {
            return false;
        }
    }

    public static AttributeValue string(String text) {
        return FAST ? AttributeValue.createS(text) : AttributeValue.fromS(text);
    }

    public static AttributeValue number(String text) {
        return FAST ? AttributeValue.createN(text) : AttributeValue.fromN(text);
    }

    /** An {@code SS} or an {@code NS}. */
    public static AttributeValue textSet(StoredType type, List<String> members) {
        if (type == StoredType.NS) {
            return FAST ? AttributeValue.createNs(members) : AttributeValue.fromNs(members);
        }
        return FAST ? AttributeValue.createSs(members) : AttributeValue.fromSs(members);
    }

    public static AttributeValue list(List<AttributeValue> elements) {
        return FAST ? AttributeValue.createL(elements) : AttributeValue.fromL(elements);
    }

    public static AttributeValue map(Map<String, AttributeValue> entries) {
        return FAST ? AttributeValue.createM(entries) : AttributeValue.fromM(entries);
    }
}
