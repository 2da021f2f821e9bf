package dev.dynamogen.internal.wire;

import dev.dynamogen.internal.json.JsonBytes;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import software.amazon.awssdk.core.ClientType;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttribute;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.core.interceptor.SdkExecutionAttribute;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.SdkHttpResponse;

/** Swaps the bodies of the JSON back end's calls, and leaves all others alone. */
final class JsonInterceptor implements ExecutionInterceptor {
    /** The SDK refuses two attributes of one name, even from copies of this class in different class loaders. */
    private static final ExecutionAttribute<JsonCallState<?>> EXCHANGE = new ExecutionAttribute<>(
            "dynamogen.exchange.".concat(Integer.toString(System.identityHashCode(JsonInterceptor.class))));

    @Override
    public void beforeExecution(Context.BeforeExecution context, ExecutionAttributes attributes) {
        JsonCallState<?> exchange = JsonCallState.starting(context.request());
        if (exchange != null) {
            attributes.putAttribute(EXCHANGE, exchange);
        }
    }

    @Override
    public void beforeMarshalling(Context.BeforeMarshalling context, ExecutionAttributes attributes) {
        JsonCallState<?> exchange = attributes.getAttribute(EXCHANGE);
        if (exchange != null) {
            exchange.intercepted(context.request());
        }
    }

    @Override
    public Optional<RequestBody> modifyHttpContent(Context.ModifyHttpRequest context, ExecutionAttributes attributes) {
        JsonBytes body = body(attributes);
        return body == null
                ? context.requestBody()
                : Optional.of(RequestBody.fromContentProvider(body::stream, body.size(), "application/x-amz-json-1.0"));
    }

    @Override
    public SdkHttpRequest modifyHttpRequest(Context.ModifyHttpRequest context, ExecutionAttributes attributes) {
        JsonBytes body = body(attributes);
        return body == null
                ? context.httpRequest()
                : context.httpRequest().toBuilder()
                        .putHeader("Content-Length", Integer.toString(body.size()))
                        .build();
    }

    @Override
    public void beforeTransmission(Context.BeforeTransmission context, ExecutionAttributes attributes) {
        JsonCallState<?> exchange = attributes.getAttribute(EXCHANGE);
        if (exchange != null) {
            exchange.transmitting();
        }
    }

    @Override
    public SdkHttpResponse modifyHttpResponse(Context.ModifyHttpResponse context, ExecutionAttributes attributes) {
        JsonCallState<?> exchange = attributes.getAttribute(EXCHANGE);
        return exchange == null ? context.httpResponse() : exchange.begin(context.httpResponse());
    }

    @Override
    public Optional<InputStream> modifyHttpResponseContent(
            Context.ModifyHttpResponse context, ExecutionAttributes attributes) {
        JsonCallState<?>.Attempt attempt = attempt(attributes);
        if (attempt == null || attributes.getAttribute(SdkExecutionAttribute.CLIENT_TYPE) == ClientType.ASYNC) {
            return context.responseBody();
        }
        return Optional.of(
                new ItemlessBodyStream(context.responseBody().orElseGet(InputStream::nullInputStream), attempt));
    }

    @Override
    public Optional<Publisher<ByteBuffer>> modifyAsyncHttpResponseContent(
            Context.ModifyHttpResponse context, ExecutionAttributes attributes) {
        JsonCallState<?>.Attempt attempt = attempt(attributes);
        return attempt == null
                ? context.responsePublisher()
                : context.responsePublisher()
                        .map(source -> sdk -> source.subscribe(new ItemlessBodySubscriber(sdk, attempt)));
    }

    private static @Nullable JsonBytes body(ExecutionAttributes attributes) {
        JsonCallState<?> exchange = attributes.getAttribute(EXCHANGE);
        return exchange == null ? null : exchange.body();
    }

    private static JsonCallState<?>.@Nullable Attempt attempt(ExecutionAttributes attributes) {
        JsonCallState<?> exchange = attributes.getAttribute(EXCHANGE);
        return exchange == null ? null : exchange.attempt();
    }
}
