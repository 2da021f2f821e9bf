package dev.dynamogen.internal.write;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.request.Attempts;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Reply;
import dev.dynamogen.spi.codec.Mismatches;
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
        T known = write.item();
        if (known == null) {
            return send(write, ReturnValue.ALL_NEW).map(reply -> reply.item().orElseThrow());
        } else if (write.premise() == null) {
            return write.isIdle() ? Operation.done(known) : made(write).map(reply -> known);
        } else if (write.premise().once() && !write.needs().checksVersion()) {
            // Others may have changed the rest of the row. If not, the caller's item has the members that are not
            // stored too.
            ItemImages<T> images =
                    new ItemImages<>(Objects.requireNonNull(write.target()).memberOf(known));
            return send(write, ReturnValue.ALL_NEW)
                    .map(reply -> reply.item().orElseThrow())
                    .map(stored -> images.agree(known, stored) ? known : stored);
        }
        AtomicReference<Write<T>> last = new AtomicReference<>(write);
        return send(write, false, sent -> {
                    last.set(sent);
                    return call(sent, null);
                })
                .map(reply -> Objects.requireNonNull(
                        Objects.requireNonNull(last.get()).item()));
    }

    /** Makes the write, and gives the item that it replaced or removed. */
    public static <T> Operation<Optional<T>> previous(Write<T> write) {
        TypedTable<T> target = Objects.requireNonNull(write.target());
        return send(write, ReturnValue.ALL_OLD)
                .map(reply -> reply.item().filter(target::shows))
                .recover(failure -> {
                    if (failure instanceof MappingException unread && target.hasExpired(unread.item())) {
                        return Operation.done(Optional.empty());
                    }
                    throw failure;
                });
    }

    /** Makes the write. */
    public static <T> Operation<Reply<T>> made(Write<T> write) {
        return send(write, null);
    }

    private static <T> Operation<Reply<T>> send(Write<T> write, @Nullable ReturnValue wanted) {
        return send(write, wanted == ReturnValue.ALL_OLD, sent -> call(sent, wanted));
    }

    private static <T> Call<T> call(Write<T> write, @Nullable ReturnValue wanted) {
        ItemCodec<T> codec =
                wanted == null ? null : Objects.requireNonNull(write.target()).codec();
        return new Call<>(request(write, wanted), write.carried(), codec == null ? null : position -> codec);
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
                                && write.change() instanceof Write.Delete
                        ? unknown(write, null)
                        : Operation.done(reply))
                .recover(failure -> {
                    Map<String, AttributeValue> stored = Refusals.stored(failure);
                    if (failure instanceof MappingException unread) {
                        throw Mismatches.afterWrite(unread);
                    } else if (attempts.leaveDoubt(failure)) {
                        return unknown(write, failure);
                    } else if (stored == null) {
                        throw failure;
                    }
                    return Refusals.mend(write, stored)
                            .then(mended ->
                                    send(mended.orElseThrow(() -> Refusals.certain(write, failure)), returnsOld, call));
                });
    }

    private static <R> Operation<R> unknown(Write<?> write, @Nullable RuntimeException failure) {
        return Refusals.unknown(write, failure).then(unknown -> {
            throw unknown;
        });
    }

    private static <T> DynamoDbRequest request(Write<T> write, @Nullable ReturnValue wanted) {
        WriteExpressions text = WriteExpressions.of(write);
        DynamoDbRequest.Builder request = write.change() instanceof Write.Put
                ? text.fill(PutItemRequest.builder(), write).returnValues(wanted)
                : write.change() instanceof Write.Delete
                        ? text.fill(DeleteItemRequest.builder(), write).returnValues(wanted)
                        : text.fill(UpdateItemRequest.builder(), write).returnValues(wanted);
        return request.build();
    }
}
