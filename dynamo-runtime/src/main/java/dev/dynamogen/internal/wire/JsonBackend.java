package dev.dynamogen.internal.wire;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.json.JsonWriter;
import dev.dynamogen.internal.request.Backend;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Dispatch;
import dev.dynamogen.internal.request.EncodedItem;
import dev.dynamogen.internal.request.Reply;
import dev.dynamogen.internal.request.WatchedRetries;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;
import software.amazon.awssdk.utils.CompletableFutureUtils;

/** The back end that keeps items out of the SDK's hands, on clients that have its interceptor. */
final class JsonBackend implements Backend {
    private final boolean retriesAreWatched;

    /** Whether the clients have {@link WatchedRetries}, so that a watcher needs no plugin. */
    JsonBackend(boolean retriesAreWatched) {
        this.retriesAreWatched = retriesAreWatched;
    }

    @Override
    public <T> EncodedItem encode(T item, ItemCodec<T> codec) {
        return new JsonItem(JsonWriter.bytes(item, codec));
    }

    @Override
    public List<WriteRequest> puts(List<EncodedItem> items) {
        return Collections.nCopies(items.size(), RequestJson.PUT);
    }

    @Override
    public <T> Reply<T> send(DynamoDbClient client, Call<T> call) {
        JsonCallState<T> state = new JsonCallState<>(call, retriesAreWatched);
        return state.reply(state.start(request -> Dispatch.send(client, request)));
    }

    @Override
    public <T> CompletableFuture<Reply<T>> send(DynamoDbAsyncClient client, Call<T> call) {
        JsonCallState<T> state = new JsonCallState<>(call, retriesAreWatched);
        CompletableFuture<? extends DynamoDbResponse> response = state.start(request -> Dispatch.send(client, request));
        return CompletableFutureUtils.forwardExceptionTo(response.thenApply(state::reply), response);
    }
}
