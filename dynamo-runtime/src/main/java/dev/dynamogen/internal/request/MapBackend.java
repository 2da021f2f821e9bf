package dev.dynamogen.internal.request;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.json.JsonWriter;
import dev.dynamogen.spi.codec.CodecSupport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchExecuteStatementResponse;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.BatchStatementResponse;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.ExecuteTransactionResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.ItemResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsResponse;
import software.amazon.awssdk.utils.CompletableFutureUtils;

/** The back end that passes items as the SDK's {@code AttributeValue} maps, where every interceptor sees them. */
public final class MapBackend implements Backend {
    public static final MapBackend INSTANCE = new MapBackend();

    private record Attributes(Map<String, AttributeValue> attributes) implements EncodedItem {
        @Override
        public Map<String, AttributeValue> inRequest() {
            return attributes;
        }

        @Override
        public long sizeBound() {
            return CodecSupport.sizeBound(attributes);
        }

        @Override
        public long sentBytes() {
            return JsonWriter.bytes(attributes, ItemCodec.raw()).size();
        }
    }

    private MapBackend() {}

    @Override
    public <T> EncodedItem encode(T item, ItemCodec<T> codec) {
        return new Attributes(codec.encode(item));
    }

    @Override
    public <T> Reply<T> send(DynamoDbClient client, Call<T> call) {
        return decode(call, Dispatch.send(client, WatcherPlugin.attach(call.request(), call.watcher())));
    }

    @Override
    public <T> CompletableFuture<Reply<T>> send(DynamoDbAsyncClient client, Call<T> call) {
        CompletableFuture<? extends DynamoDbResponse> response =
                Dispatch.send(client, WatcherPlugin.attach(call.request(), call.watcher()));
        return CompletableFutureUtils.forwardExceptionTo(response.thenApply(r -> decode(call, r)), response);
    }

    /** Decodes the items that the SDK has read. */
    public static <T> Reply<T> decode(Call<T> call, DynamoDbResponse response) {
        IntFunction<ItemCodec<? extends T>> codecs = call.codecs();
        if (codecs == null) {
            return new Reply<>(response, List.of());
        }
        List<Map<String, AttributeValue>> members = itemPerMember(response);
        List<Map<String, AttributeValue>> stored = members != null ? members : items(response);
        List<T> items = new ArrayList<>(stored.size());
        for (Map<String, AttributeValue> item : stored) {
            items.add(
                    members != null && item.isEmpty()
                            ? null
                            : codecs.apply(items.size()).decode(item));
        }
        return new Reply<>(response, items);
    }

    @SuppressWarnings("unchecked") // Each response that has such a field has items in it.
    private static List<Map<String, AttributeValue>> items(DynamoDbResponse response) {
        if (response instanceof GetItemResponse r) {
            return r.hasItem() ? List.of(r.item()) : List.of();
        } else if (response instanceof BatchGetItemResponse r) {
            return r.responses().values().stream().flatMap(List::stream).toList();
        }
        Map<String, AttributeValue> written =
                response.getValueForField("Attributes", Map.class).orElse(Map.of());
        return written.isEmpty()
                ? response.getValueForField("Items", List.class).orElse(List.of())
                : List.of(written);
    }

    private static @Nullable List<Map<String, AttributeValue>> itemPerMember(DynamoDbResponse response) {
        if (response instanceof TransactGetItemsResponse r) {
            return itemsOf(r.responses());
        } else if (response instanceof ExecuteTransactionResponse r) {
            return itemsOf(r.responses());
        } else if (response instanceof BatchExecuteStatementResponse r) {
            return r.responses().stream().map(BatchStatementResponse::item).toList();
        }
        return null;
    }

    private static List<Map<String, AttributeValue>> itemsOf(List<ItemResponse> responses) {
        // A member with no item may be a JSON null.
        return responses.stream()
                .map(member -> member == null ? Map.<String, AttributeValue>of() : member.item())
                .toList();
    }
}
