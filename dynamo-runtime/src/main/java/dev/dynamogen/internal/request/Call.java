package dev.dynamogen.internal.request;

import dev.dynamogen.codec.ItemCodec;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;

/**
 * One request, with the items that it carries and the way to read those that come back.
 *
 * @param request the SDK's request
 * @param carried the encoded items that stand in it, in their order there
 * @param codecs the codec for the item at each position of the reply; null when no items are wanted
 * @param entries how many entries a batch has; 1 for any other request
 * @param shed how many of them a response leaves undone for want of capacity
 * @param watcher hears of the attempts at it
 * @param <T> the type of the items that come back
 */
public record Call<T>(
        DynamoDbRequest request,
        List<EncodedItem> carried,
        @Nullable IntFunction<ItemCodec<? extends T>> codecs,
        int entries,
        ToIntFunction<DynamoDbResponse> shed,
        @Nullable Watcher watcher) {

    /** A request that is no batch. */
    public Call(
            DynamoDbRequest request, List<EncodedItem> carried, @Nullable IntFunction<ItemCodec<? extends T>> codecs) {
        this(request, carried, codecs, 1, response -> 0, null);
    }

    /** A request whose reply is read as the SDK gives it. */
    public static Call<Object> of(DynamoDbRequest request) {
        return new Call<>(request, List.of(), null);
    }

    /** A request whose reply holds items of one type. */
    public static <T> Call<T> reading(DynamoDbRequest request, ItemCodec<? extends T> codec) {
        return new Call<>(request, List.of(), position -> codec);
    }

    /** A request whose reply holds an item, or none, for each of its members. */
    public static <T> Call<T> readingEach(DynamoDbRequest request, IntFunction<ItemCodec<? extends T>> codecs) {
        return new Call<>(request, List.of(), codecs);
    }

    /** The same call, for a request in which these items stand. */
    public Call<T> carrying(List<EncodedItem> items) {
        return new Call<>(request, items, codecs, entries, shed, watcher);
    }

    /** The same call, for a batch. */
    public Call<T> ofBatch(int size, ToIntFunction<DynamoDbResponse> undone) {
        return new Call<>(request, carried, codecs, size, undone, watcher);
    }

    /** The same call, with this watcher in place of its own. */
    public Call<T> watchedBy(@Nullable Watcher other) {
        return new Call<>(request, carried, codecs, entries, shed, other);
    }

    /** The same call, with a request that differs only in what it asks to be told. */
    Call<T> asking(DynamoDbRequest other) {
        return new Call<>(other, carried, codecs, entries, shed, watcher);
    }
}
