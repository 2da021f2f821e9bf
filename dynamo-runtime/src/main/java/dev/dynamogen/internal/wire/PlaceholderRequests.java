package dev.dynamogen.internal.wire;

import dev.dynamogen.internal.request.Subject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.Put;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/**
 * What the SDK is given for a request whose body is written here: nothing but the names of its tables, since a name
 * that is an ARN decides the endpoint.
 */
final class PlaceholderRequests {
    private PlaceholderRequests() {}

    /** The stand-in, or null for a request that is too small to gain by one. */
    static @Nullable DynamoDbRequest of(DynamoDbRequest request) {
        if (request instanceof PutItemRequest put) {
            return PutItemRequest.builder().tableName(put.tableName()).build();
        } else if (request instanceof UpdateItemRequest update) {
            return UpdateItemRequest.builder().tableName(update.tableName()).build();
        } else if (request instanceof BatchWriteItemRequest batch) {
            return BatchWriteItemRequest.builder()
                    .requestItems(each(batch.requestItems().keySet(), List.of()))
                    .build();
        } else if (request instanceof BatchGetItemRequest batch) {
            return BatchGetItemRequest.builder()
                    .requestItems(each(
                            batch.requestItems().keySet(),
                            KeysAndAttributes.builder().build()))
                    .build();
        } else if (request instanceof TransactWriteItemsRequest transaction) {
            // The token that counts is in the body; an empty one here spares the SDK drawing another.
            return TransactWriteItemsRequest.builder()
                    .clientRequestToken("")
                    .transactItems(actions(transaction))
                    .build();
        }
        return null;
    }

    private static <V> Map<String, V> each(Set<String> tables, V value) {
        Map<String, V> map = new LinkedHashMap<>();
        for (String table : tables) {
            map.put(table, value);
        }
        return map;
    }

    private static List<TransactWriteItem> actions(TransactWriteItemsRequest transaction) {
        Collection<String> tables = Subject.tables(transaction);
        List<TransactWriteItem> actions = new ArrayList<>(tables.size());
        for (String table : tables) {
            actions.add(TransactWriteItem.builder()
                    .put(Put.builder().tableName(table).build())
                    .build());
        }
        return actions;
    }
}
