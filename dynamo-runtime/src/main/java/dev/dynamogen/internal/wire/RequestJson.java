package dev.dynamogen.internal.wire;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.dynamogen.internal.json.Jackson;
import dev.dynamogen.internal.json.JsonBytes;
import dev.dynamogen.internal.json.ValueJson;
import dev.dynamogen.internal.request.EncodedItem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.SdkRequest;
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

    /** What a reply is asked to report. An interceptor may set these on the stand-in. */
    private static final List<String> REPORTS = List.of("ReturnConsumedCapacity", "ReturnItemCollectionMetrics");

    /** A value of any other type may hold a null or an empty value, which is for DynamoDB to refuse. */
    private static final Set<AttributeValue.Type> SCALARS =
            EnumSet.of(AttributeValue.Type.S, AttributeValue.Type.N, AttributeValue.Type.BOOL);

    private final JsonBytes body;
    private final JsonGenerator out;
    private final Iterator<EncodedItem> carried;

    private RequestJson(JsonBytes body, JsonGenerator out, Iterator<EncodedItem> carried) {
        this.body = body;
        this.out = out;
        this.carried = carried;
    }

    /** The reports that a stand-in asks for. */
    static Map<String, String> reports(SdkRequest standIn) {
        Map<String, String> asked = new HashMap<>(4);
        for (String name : REPORTS) {
            standIn.getValueForField(name, String.class).ifPresent(detail -> asked.put(name, detail));
        }
        return asked;
    }

    static JsonBytes of(DynamoDbRequest request, List<EncodedItem> carried, Map<String, String> reports) {
        JsonBytes body = new JsonBytes();
        Iterator<EncodedItem> items = carried.iterator();
        try (JsonGenerator out = Jackson.FACTORY.createGenerator(body)) {
            new RequestJson(body, out, items).structure(request, reports);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (items.hasNext()) {
            throw new IllegalArgumentException("The request has no place for some of the items that it carries");
        }
        return body;
    }

    private void structure(SdkPojo structure, Map<String, String> additions) throws IOException {
        out.writeStartObject();
        for (Map.Entry<String, String> addition : additions.entrySet()) {
            out.writeStringField(addition.getKey(), addition.getValue());
        }
        for (SdkField<?> field : structure.sdkFields()) {
            Object value = field.getValueOrDefault(structure);
            if (value == null
                    || value instanceof SdkAutoConstructList
                    || value instanceof SdkAutoConstructMap
                    || additions.containsKey(field.locationName())) {
                continue;
            }
            out.writeFieldName(field.locationName());
            if (field.locationName().equals("Item") && value instanceof Map<?, ?> map && map.isEmpty()) {
                out.writeRawValue("");
                item();
            } else {
                value(value);
            }
        }
        out.writeEndObject();
    }

    /** Puts the next item after what the generator has written. */
    private void item() throws IOException {
        out.flush();
        body.append(((JsonItem) carried.next()).json());
    }

    // Classes come before interfaces, because a failed test for an interface is slow.
    private void value(@Nullable Object value) throws IOException {
        if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof AttributeValue attribute && SCALARS.contains(attribute.type())) {
            ValueJson.writeValue(out, attribute);
        } else if (value instanceof SdkBytes bytes) {
            out.writeBinary(bytes.asByteArrayUnsafe());
        } else if (value == null || value instanceof Boolean || value instanceof Number) {
            out.writeObject(value);
        } else if (value instanceof SdkPojo structure) {
            structure(structure, Collections.emptyMap());
        } else if (value instanceof Map<?, ?> map) {
            map(map);
        } else {
            list((List<?>) value);
        }
    }

    private void map(Map<?, ?> map) throws IOException {
        out.writeStartObject();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (entry.getValue() != null) {
                out.writeFieldName((String) entry.getKey());
                value(entry.getValue());
            }
        }
        out.writeEndObject();
    }

    @SuppressWarnings("ReferenceEquality")
    private void list(List<?> list) throws IOException {
        out.writeStartArray();
        for (Object element : list) {
            if (element == PUT) {
                out.writeRawValue("{\"PutRequest\":{\"Item\":");
                item();
                out.writeRaw("}}");
            } else {
                value(element);
            }
        }
        out.writeEndArray();
    }
}
