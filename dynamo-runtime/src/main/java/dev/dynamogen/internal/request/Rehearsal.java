package dev.dynamogen.internal.request;

import dev.dynamogen.codec.ItemCodec;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemResponse;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.ExecuteStatementRequest;
import software.amazon.awssdk.services.dynamodb.model.ExecuteStatementResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

/** A back end whose requests go through the SDK as far as their signature, and are answered there with one row. */
public record Rehearsal(Backend real, Map<String, AttributeValue> row) implements Backend, Watcher {
    @Override
    public <T> EncodedItem encode(T item, ItemCodec<T> codec) {
        return real.encode(item, codec);
    }

    @Override
    public List<WriteRequest> puts(List<EncodedItem> items) {
        return real.puts(items);
    }

    @Override
    public <T> Reply<T> send(DynamoDbClient client, Call<T> call) {
        try {
            real.send(client, call.watchedBy(this));
        } catch (SdkException stopped) {
            // By the watcher, or before it for want of credentials. The driver sees to an interrupt.
        }
        return answer(call);
    }

    @Override
    public <T> CompletableFuture<Reply<T>> send(DynamoDbAsyncClient client, Call<T> call) {
        return real.send(client, call.watchedBy(this)).handle((reply, stopped) -> answer(call));
    }

    private <T> Reply<T> answer(Call<T> call) {
        IntFunction<ItemCodec<? extends T>> codecs = call.codecs();
        return new Reply<>(
                emptyResponse(call),
                codecs == null ? List.of() : List.of(codecs.apply(0).decode(row)));
    }

    private static DynamoDbResponse emptyResponse(Call<?> call) {
        if (call.request() instanceof BatchWriteItemRequest) {
            return BatchWriteItemResponse.builder().build();
        } else if (call.request() instanceof ExecuteStatementRequest) {
            return ExecuteStatementResponse.builder().build();
        }
        // Of any other reply but a query's, only the items are read.
        return QueryResponse.builder().build();
    }

    @Override
    public void transmitting() {
        throw SdkClientException.create("A request of the warm-up is not sent");
    }

    @Override
    public boolean allowsRetryAfter(Throwable failure) {
        return false;
    }
}
