package dev.dynamogen.internal.write;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.request.Attempts;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.EncodedItem;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Reply;
import dev.dynamogen.spi.codec.Mismatches;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.ReturnValue;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** Sends a write in a request of its own, and makes it at most once. */
public final class SingleWrite {
    private SingleWrite() {}

    /** Makes a put, an update or a save, and gives the item as it is now stored. */
    public static <T> Operation<T> stored(Write<T> write) {
        T known = write.change().item();
        if (known == null) {
            return returned(write);
        } else if (write.isIdle()) {
            return Operation.done(known);
        } else if (write.change().once() && !write.needs().checksVersion()) {
            // Others may have changed the rest of the row. If not, the known item is better, as it has the members
            // that are not stored.
            ItemImages<T> images =
                    new ItemImages<>(Objects.requireNonNull(write.target()).memberOf(known));
            return returned(write).map(stored -> images.agree(known, stored) ? known : stored);
        }
        // A write that is made anew for its row may leave another item.
        AtomicReference<@Nullable T> last = new AtomicReference<>();
        return send(write, false, sent -> {
                    last.set(sent.change().item());
                    return call(sent, null);
                })
                .map(reply -> Objects.requireNonNull(last.get()));
    }

    private static <T> Operation<T> returned(Write<T> write) {
        return send(write, ReturnValue.ALL_NEW).map(reply -> reply.item().orElseThrow());
    }

    /** Makes the write, and gives the item that it replaced or removed. */
    public static <T> Operation<Optional<T>> previous(Write<T> write) {
        TypedTable<T> target = Objects.requireNonNull(write.target());
        return send(write, ReturnValue.ALL_OLD)
                .map(reply -> reply.item().filter(target::shows))
                .recover(
                        MappingException.class,
                        unread -> target.hasExpired(unread.item())
                                ? Operation.done(Optional.empty())
                                : Operation.failed(unread));
    }

    /** Makes the write. */
    public static <T> Operation<Reply<T>> made(Write<T> write) {
        return send(write, null);
    }

    private static <T> Operation<Reply<T>> send(Write<T> write, @Nullable ReturnValue wanted) {
        return send(write, wanted == ReturnValue.ALL_OLD, sent -> call(sent, wanted));
    }

    /** The request of a typed write, which asks for the wanted item if there is one. */
    public static <T> Call<T> call(Write<T> write, @Nullable ReturnValue wanted) {
        WriteExpressions text = WriteExpressions.of(write);
        List<EncodedItem> carried = write.change().carried();
        DynamoDbRequest.Builder request;
        if (!carried.isEmpty()) {
            request = text.fill(PutItemRequest.builder(), write).returnValues(wanted);
        } else if (write.kind() == Write.Kind.REMOVE) {
            request = text.fill(DeleteItemRequest.builder(), write).returnValues(wanted);
        } else {
            request = text.fill(UpdateItemRequest.builder(), write).returnValues(wanted);
        }
        ItemCodec<T> codec =
                wanted == null ? null : Objects.requireNonNull(write.target()).codec();
        return new Call<>(request.build(), carried, codec == null ? null : position -> codec);
    }

    /**
     * Makes the write with the request that the function gives for it.
     *
     * @param returnsOld whether that request asks for the item as it was before
     */
    public static <T, R> Operation<Reply<R>> send(
            Write<T> write, boolean returnsOld, Function<Write<T>, Call<R>> call) {
        Attempts attempts = new Attempts(write.resend(returnsOld));
        return attempts.send(call.apply(write))
                .then(reply -> returnsOld
                                && attempts.wereRepeated()
                                && reply.items().isEmpty()
                                && write.kind() == Write.Kind.REMOVE
                        ? Refusals.unknown(write, null).<Reply<R>>then(Operation::failed)
                        : Operation.done(reply))
                .recover(failure -> {
                    Map<String, AttributeValue> stored = Refusals.stored(failure);
                    if (failure instanceof MappingException unread) {
                        throw Mismatches.afterWrite(unread);
                    } else if (attempts.leaveDoubt(failure)) {
                        return Refusals.unknown(write, failure).then(Operation::failed);
                    } else if (stored == null) {
                        throw failure;
                    }
                    return Refusals.mend(write, stored)
                            .then(mended ->
                                    send(mended.orElseThrow(() -> Refusals.certain(write, failure)), returnsOld, call));
                });
    }
}
