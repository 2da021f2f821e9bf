package dev.dynamogen.internal.write;

import dev.dynamogen.internal.request.EncodedItem;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.item.Key;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;

/** Refuses, before the request, a transaction that DynamoDB would refuse. */
public final class TransactionLimits {
    private static final int LONGEST_TOKEN = 36;

    private final Session session;
    private final Set<Map.Entry<String, Key<?>>> items = new HashSet<>();

    public TransactionLimits(Session session, int actions) {
        checkCount(actions);
        this.session = session;
    }

    /** Takes note of an action's item. */
    public void add(Session origin, String table, Key<?> key) {
        if (!origin.equals(session)) {
            throw new IllegalArgumentException("The action on " + key + " in " + table
                    + " comes from a different Dynamo than its transaction; make both from the same one");
        }
        if (!items.add(Map.entry(table, key))) {
            throw new IllegalArgumentException("A transaction can have only one action on an item, but has two on "
                    + key + " in " + table + "; merge them, or put the check in the write's condition");
        }
    }

    /** The idempotency token, if its length is allowed. */
    public static String checkToken(String token) {
        if (token.isEmpty() || token.length() > LONGEST_TOKEN) {
            throw new IllegalArgumentException(
                    "An idempotency token has 1 to " + LONGEST_TOKEN + " characters, not " + token.length());
        }
        return token;
    }

    /** Refuses too many actions or statements. */
    public static void checkCount(int actions) {
        if (actions > Limits.TRANSACTION_ACTIONS) {
            throw new IllegalArgumentException("A transaction can have " + Limits.TRANSACTION_ACTIONS
                    + " actions, but has " + actions + "; split it");
        }
    }

    /** Counts the items that are put and the values that updates carry; what updated items hold is known only to DynamoDB. */
    public static void checkSize(List<EncodedItem> puts, List<TransactWriteItem> requests) {
        long updates = 0;
        for (TransactWriteItem request : requests) {
            if (request.update() != null) {
                updates += ItemSize.of(request.update().expressionAttributeValues());
            }
        }
        // The bound is at hand, while the exact size takes a walk through every item.
        if (updates + puts.stream().mapToLong(EncodedItem::sizeBound).sum() <= Limits.TRANSACTION_BYTES) {
            return;
        }
        long bytes = updates
                + puts.stream().mapToLong(put -> ItemSize.of(put.attributes())).sum();
        if (bytes > Limits.TRANSACTION_BYTES) {
            throw new IllegalArgumentException(
                    "A transaction can write " + Limits.TRANSACTION_BYTES + " bytes, but has " + bytes + "; split it");
        }
    }
}
