package dev.dynamogen.wire;

import dev.dynamogen.json.JsonOutput;
import dev.dynamogen.request.EncodedItem;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.util.SdkAutoConstructList;
import software.amazon.awssdk.core.util.SdkAutoConstructMap;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.PutRequest;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

/**
 * Writes the body of a request from the SDK's own description of its fields, with the items that it carries in the
 * places of their stand-ins. A field's default, such as a transaction's idempotency token, is drawn once for all
 * attempts, as in the SDK.
 */
final class RequestJson {
    /** What stands for each item in a batch. */
    static final WriteRequest PUT = WriteRequest.builder()
            .putRequest(PutRequest.builder().item(Map.of()).build())
            .build();

    private static final int BASE_BYTES = 256;
    private static final int BYTES_AROUND_ITEM = 32;

    private final SplicedBody body = new SplicedBody();
    private final Iterator<EncodedItem> carried;
    private final JsonOutput out;

    /** How much of the output is in the body. */
    private int added;

    private RequestJson(List<EncodedItem> items) {
        out = new JsonOutput(BASE_BYTES + items.size() * BYTES_AROUND_ITEM);
        carried = items.iterator();
    }

    static SplicedBody of(DynamoDbRequest request, List<EncodedItem> carried) {
        RequestJson writer = new RequestJson(carried);
        writer.structure(request);
        if (writer.carried.hasNext()) {
            throw new IllegalArgumentException("The request has no place for some of the items that it carries");
        }
        writer.flush();
        return writer.body;
    }

    private void item() {
        flush();
        body.add(((JsonItem) carried.next()).json().from(0));
    }

    private void flush() {
        body.add(out.from(added));
        added = out.size();
    }

    private void structure(SdkPojo structure) {
        out.put('{');
        for (SdkField<?> field : structure.sdkFields()) {
            Object value = field.getValueOrDefault(structure);
            if (value == null || value instanceof SdkAutoConstructList || value instanceof SdkAutoConstructMap) {
                continue;
            }
            out.put('"').ascii(field.locationName()).put('"').put(':');
            if (value instanceof Map<?, ?> map
                    && map.isEmpty()
                    && field.locationName().equals("Item")) {
                item();
            } else {
                value(value);
            }
            out.put(',');
        }
        out.close('}');
    }

    // Classes come before interfaces, because a failed test for an interface is slow.
    private void value(@Nullable Object value) {
        if (value instanceof AttributeValue attribute) {
            attribute(attribute);
        } else if (value instanceof String text) {
            out.string(text);
        } else if (value instanceof SdkBytes bytes) {
            out.binary(bytes.asByteArrayUnsafe());
        } else if (value == null || value instanceof Boolean || value instanceof Number) {
            out.ascii(String.valueOf(value));
        } else if (value instanceof Map<?, ?> map) {
            map(map);
        } else if (value instanceof SdkPojo structure) {
            structure(structure);
        } else {
            list((List<?>) value);
        }
    }

    private void attribute(AttributeValue value) {
        if (value.type() == AttributeValue.Type.S) {
            out.ascii("{\"S\":").string(value.s()).put('}');
        } else if (value.type() == AttributeValue.Type.N) {
            out.ascii("{\"N\":").string(value.n()).put('}');
        } else {
            structure(value);
        }
    }

    private void map(Map<?, ?> map) {
        out.put('{');
        map.forEach((name, value) -> {
            if (value != null) {
                out.string((String) name).put(':');
                value(value);
                out.put(',');
            }
        });
        out.close('}');
    }

    @SuppressWarnings("ReferenceEquality")
    private void list(List<?> list) {
        out.put('[');
        for (Object element : list) {
            if (element == PUT) {
                out.ascii("{\"PutRequest\":{\"Item\":");
                item();
                out.ascii("}}");
            } else {
                value(element);
            }
            out.put(',');
        }
        out.close(']');
    }
}
