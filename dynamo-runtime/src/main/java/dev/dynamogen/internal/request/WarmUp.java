package dev.dynamogen.internal.request;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.json.DynamoJson;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DescribeEndpointsRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/**
 * Exercises what the first calls need. One read is really sent, for the credentials, the connection and the reading of
 * a reply. The other kinds of request go through the SDK as far as their signature, and are stopped there.
 */
public record WarmUp(boolean sends) implements Watcher {
    private static final String SAMPLE = """
            {"s":{"S":"a"},"n":{"N":"1.5"},"t":{"BOOL":true},"l":{"L":[{"NULL":true}]},"m":{"M":{"z":{"SS":["a"]}}}}""";

    /** The warm-up on a table under its deployed name, or with none, on the service alone. */
    public static Operation<?> of(Backend backend, @Nullable TableDefinition table) {
        Map<String, AttributeValue> key = new HashMap<>();
        for (KeyAttribute attribute : table == null ? List.of(new KeyAttribute("key", StoredType.S)) : table.keys()) {
            key.put(
                    attribute.name(),
                    switch (attribute.type()) {
                        case N -> AttributeValue.fromN("0");
                        case B -> AttributeValue.fromB(SdkBytes.fromUtf8String("warm-up"));
                        default -> AttributeValue.fromS("warm-up");
                    });
        }
        String name = table == null ? "warm-up" : table.name();
        EncodedItem item = backend.encode(DynamoJson.read(ItemCodec.raw(), SAMPLE), ItemCodec.raw());
        // A client that ignores plugins would send these, so they also have a condition that no item meets.
        String never = "attribute_exists(a) AND attribute_not_exists(a)";
        Call<?> get =
                Call.reading(GetItemRequest.builder().tableName(name).key(key).build(), ItemCodec.raw());
        List<Call<?>> unsent = List.of(
                get,
                Call.of(PutItemRequest.builder()
                                .tableName(name)
                                .item(item.inRequest())
                                .conditionExpression(never)
                                .build())
                        .carrying(List.of(item)),
                Call.of(UpdateItemRequest.builder()
                        .tableName(name)
                        .key(key)
                        .conditionExpression(never)
                        .build()),
                Call.reading(QueryRequest.builder().tableName(name).build(), ItemCodec.raw()));
        List<Operation<Boolean>> steps = new ArrayList<>();
        unsent.forEach(call -> steps.add(new WarmUp(false).send(call)));
        steps.add(new WarmUp(true)
                .send(
                        table != null
                                ? get
                                : Call.of(DescribeEndpointsRequest.builder().build())));
        return Operation.inTurn(steps);
    }

    /** A refusal has warmed as much as an answer, and what cannot be reached now may be by the first call. */
    private Operation<Boolean> send(Call<?> call) {
        return Operation.send(call.watchedBy(this))
                .map(reply -> true)
                .recover(failure -> failure instanceof SdkException && !(failure instanceof AbortedException)
                        ? Operation.done(false)
                        : Operation.failed(failure));
    }

    @Override
    public boolean allowsRetryAfter(Throwable failure) {
        return false;
    }

    @Override
    public void transmitting() {
        if (!sends) {
            throw SdkClientException.create("A request of the warm-up is not sent");
        }
    }
}
