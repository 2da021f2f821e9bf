package dev.dynamogen.internal.wire;

import dev.dynamogen.internal.json.JsonBytes;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.MapBackend;
import dev.dynamogen.internal.request.Reply;
import dev.dynamogen.internal.request.Watcher;
import dev.dynamogen.internal.request.WatcherPlugin;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;

/** The state of one call, over all of the SDK's attempts at it. */
final class JsonCallState<T> {
    /** Handing the state over in the request's override configuration would cost a tenth of a small call. */
    private static final ThreadLocal<@Nullable JsonCallState<?>> STARTING = new ThreadLocal<>();

    private final Call<T> call;
    private final @Nullable Watcher watcher;
    private final DynamoDbRequest request;
    private boolean begun;
    private volatile @Nullable JsonBytes body;
    private volatile @Nullable Attempt attempt;

    /** The rows of the reply that the SDK was given last, or null if they were left in it. */
    private volatile @Nullable List<T> items;

    JsonCallState(Call<T> call, boolean retriesAreWatched) {
        DynamoDbRequest standIn = PlaceholderRequests.of(call.request());
        if (standIn == null && !call.carried().isEmpty()) {
            throw new IllegalArgumentException("This request cannot carry items: " + call.request());
        }
        this.call = call;
        this.watcher = retriesAreWatched ? call.watcher() : null;
        this.request = WatcherPlugin.attach(
                standIn == null ? call.request() : standIn, retriesAreWatched ? null : call.watcher());
        this.body = standIn == null ? null : RequestJson.of(call.request(), call.carried(), Map.of());
    }

    /** The call that this thread is starting with this request, which the SDK has now begun to execute. */
    @SuppressWarnings("ReferenceEquality")
    static @Nullable JsonCallState<?> starting(SdkRequest request) {
        JsonCallState<?> state = STARTING.get();
        if (state == null || state.request != request) {
            return null;
        }
        state.begun = true;
        return state;
    }

    /** The watcher of that call, which is the last thing that the SDK asks for on this thread. */
    static @Nullable Watcher takeWatcher() {
        JsonCallState<?> state = STARTING.get();
        if (state == null || !state.begun) {
            // The client may first send a request of its own, as it does to discover endpoints.
            return null;
        }
        STARTING.set(null);
        return state.watcher;
    }

    /** Gives the request to the client. A converter or a callback may make another call within this one. */
    <R> R start(Function<DynamoDbRequest, R> client) {
        JsonCallState<?> outer = STARTING.get();
        STARTING.set(this);
        try {
            if (watcher != null) {
                watcher.attached();
            }
            return client.apply(request);
        } finally {
            STARTING.set(outer);
        }
    }

    /** Takes into the body the reports that interceptors have asked for. */
    @SuppressWarnings("ReferenceEquality")
    void intercepted(SdkRequest changed) {
        if (body != null && changed != request && !RequestJson.reports(changed).isEmpty()) {
            body = RequestJson.of(call.request(), call.carried(), RequestJson.reports(changed));
        }
    }

    void transmitting() {
        if (watcher != null) {
            watcher.transmitting();
        }
    }

    /** What to send in place of the body that the SDK makes of it. */
    @Nullable
    JsonBytes body() {
        return body;
    }

    /** Notes the headers of a reply, and returns those that the SDK should see. */
    SdkHttpResponse begin(SdkHttpResponse response) {
        if (call.codecs() == null || !response.isSuccessful()) {
            attempt = null;
            return response;
        }
        ReplyBody replyBody = ReplyBody.of(response);
        attempt = new Attempt(replyBody);
        return replyBody.hideFrom(response);
    }

    /** The reply under way, or null if it is left to the SDK. */
    @Nullable
    Attempt attempt() {
        return attempt;
    }

    Reply<T> reply(DynamoDbResponse response) {
        List<T> taken = items;
        return taken != null ? new Reply<>(response, taken) : MapBackend.decode(call, response);
    }

    /** One reply of status 2xx. */
    final class Attempt {
        private final ReplyBody replyBody;

        private Attempt(ReplyBody replyBody) {
            this.replyBody = replyBody;
        }

        ReplyBuffer newBuffer() {
            return new ReplyBuffer(replyBody.expectedBytes());
        }

        /** Takes the items out of the body, closes its buffer, and returns what is left for the SDK to parse. */
        byte[] takeItems(ReplyBuffer received) throws IOException {
            try (ReplyBuffer json = replyBody.open(received)) {
                ReplyJson.Split<T> reply =
                        ReplyJson.split(json.array(), json.size(), Objects.requireNonNull(call.codecs()));
                if (attempt != this) {
                    throw new IOException("The reply belongs to an attempt that was given up");
                }
                items = reply.items();
                return reply.rest();
            }
        }
    }
}
