package dev.dynamogen.write;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.request.Call;
import dev.dynamogen.request.Operation;
import dev.dynamogen.request.Reply;
import dev.dynamogen.result.ConditionFailedException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.ReturnValue;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/**
 * Sends a write in a request of its own.
 *
 * @param <T> the item type
 */
public final class SingleWrites<T> {
    private final Target<T> target;

    public SingleWrites(Target<T> target) {
        this.target = target;
    }

    /** Makes a put or an update, and gives the item as it is now stored. */
    public Operation<T> stored(Write<T> write) {
        if (write.change() instanceof Write.Put<T> put) {
            return made(write).map(reply -> put.item());
        }
        Operation<T> update =
                send(write, ReturnValue.ALL_NEW).map(reply -> reply.item().orElseThrow());
        boolean upsert = write.change() instanceof Write.Modify<T> modify && modify.upsert();
        // An upsert must not build on an expired item: it deletes one that is in its way, and tries once more.
        return upsert && target.hidingBy() != null
                ? update.recover(failure -> clearExpired(write, failure).then(cleared -> update))
                : update;
    }

    /** Deletes the item if its expiry is why the upsert failed; any other failure goes on as it is. */
    private Operation<Boolean> clearExpired(Write<T> upsert, RuntimeException failure) {
        if (!(failure instanceof ConditionFailedException failed)
                || Needs.unexpired(target).holdFor(failed.item(ItemCodec.raw()).orElse(Map.of()))) {
            throw failure;
        }
        return made(new Writes<>(target).removeExpired(upsert.key().get()))
                .map(reply -> true)
                .recover(lost -> {
                    if (lost instanceof ConditionFailedException) {
                        return Operation.done(false); // Another write has replaced the item meanwhile.
                    }
                    throw lost;
                });
    }

    /** Makes the write, and gives the item that it replaced or removed. */
    public Operation<Optional<T>> previous(Write<T> write) {
        return send(write, ReturnValue.ALL_OLD).map(reply -> reply.item().filter(target::shows));
    }

    /** Makes the write. */
    public Operation<Reply<T>> made(Write<T> write) {
        return send(write, null);
    }

    private Operation<Reply<T>> send(Write<T> write, @Nullable ReturnValue wanted) {
        ItemCodec<T> codec = target.type().codec();
        Call<T> call = new Call<>(request(write, wanted), write.carried(), wanted == null ? null : position -> codec);
        return Operation.send(call).recover(failure -> {
            throw failure instanceof ConditionalCheckFailedException failed
                    ? new ConditionFailedException("DynamoDB refused the " + write, failed)
                    : failure;
        });
    }

    private static <T> DynamoDbRequest request(Write<T> write, @Nullable ReturnValue wanted) {
        Write.Rendered text = write.render();
        if (write.change() instanceof Write.Put<T> put) {
            return PutItemRequest.builder()
                    .tableName(write.table())
                    .item(put.encoded().inRequest())
                    .returnValues(wanted)
                    .conditionExpression(text.condition())
                    .expressionAttributeNames(text.names())
                    .expressionAttributeValues(text.values())
                    .returnValuesOnConditionCheckFailure(text.onFailure())
                    .build();
        }
        if (write.change() instanceof Write.Modify) {
            return UpdateItemRequest.builder()
                    .tableName(write.table())
                    .key(write.key().get().attributes())
                    .returnValues(wanted)
                    .updateExpression(text.update())
                    .conditionExpression(text.condition())
                    .expressionAttributeNames(text.names())
                    .expressionAttributeValues(text.values())
                    .returnValuesOnConditionCheckFailure(text.onFailure())
                    .build();
        }
        return DeleteItemRequest.builder()
                .tableName(write.table())
                .key(write.key().get().attributes())
                .returnValues(wanted)
                .conditionExpression(text.condition())
                .expressionAttributeNames(text.names())
                .expressionAttributeValues(text.values())
                .returnValuesOnConditionCheckFailure(text.onFailure())
                .build();
    }
}
