package dev.dynamogen.item;

import dev.dynamogen.expression.Condition;
import dev.dynamogen.expression.Operand;
import dev.dynamogen.expression.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Which items DynamoDB is due to delete: those whose time to live ended within the last five years. */
public final class Expiry {
    private Expiry() {}

    /** Whether an item that expires at this epoch second is due. */
    public static boolean isDue(long expiry, Instant now) {
        return expiry != 0 && expiry < now.getEpochSecond() && expiry >= oldest(now);
    }

    /** The same test, of what is stored in the attribute. */
    public static Condition<AttributeValue> due(String attribute, Instant now) {
        return new Condition.Between<>(
                new Operand.Stored<>(Path.of(attribute)), seconds(oldest(now)), seconds(now.getEpochSecond() - 1));
    }

    private static long oldest(Instant now) {
        return now.atOffset(ZoneOffset.UTC).minusYears(5).toEpochSecond();
    }

    private static Operand<AttributeValue> seconds(long seconds) {
        return new Operand.Value<>(AttributeValue.createN(Long.toString(seconds)));
    }
}
