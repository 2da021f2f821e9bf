package dev.dynamogen.benchmarks.stub;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.async.AsyncRequestBody;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpFullRequest;
import software.amazon.awssdk.http.SdkHttpFullResponse;
import software.amazon.awssdk.http.async.AsyncExecuteRequest;
import software.amazon.awssdk.http.async.SdkAsyncHttpClient;

/** An HTTP client of both kinds that reads each request to its end and answers on the calling thread. */
public final class StubHttp implements SdkHttpClient, SdkAsyncHttpClient {
    private static final ThreadLocal<byte[]> BUFFER = ThreadLocal.withInitial(() -> new byte[8192]);

    private final byte[] reply;
    private final SdkHttpFullResponse head;
    private @Nullable List<String> recorded;

    /** A client that gives this body, with the headers that DynamoDB sends. */
    public StubHttp(String body) {
        reply = body.getBytes(StandardCharsets.UTF_8);
        CRC32 crc = new CRC32();
        crc.update(reply);
        head = SdkHttpFullResponse.builder()
                .statusCode(200)
                .putHeader("Server", "Server")
                .putHeader("Date", "Fri, 01 Jan 2027 00:00:00 GMT")
                .putHeader("Content-Type", "application/x-amz-json-1.0")
                .putHeader("Content-Length", Integer.toString(reply.length))
                .putHeader("Connection", "keep-alive")
                .putHeader("x-amzn-RequestId", "0".repeat(52))
                .putHeader("x-amz-crc32", Long.toString(crc.getValue()))
                .build();
    }

    /** The bodies of the requests that the action sends. */
    public List<String> record(Runnable action) {
        List<String> bodies = new ArrayList<>();
        recorded = bodies;
        action.run();
        recorded = null;
        return bodies;
    }

    byte[] reply() {
        return reply;
    }

    SdkHttpFullResponse head() {
        return head;
    }

    @Override
    public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
        return new ExecutableHttpRequest() {
            @Override
            public HttpExecuteResponse call() throws IOException {
                consume(request.contentStreamProvider().orElseThrow());
                return HttpExecuteResponse.builder()
                        .response(head)
                        .responseBody(AbortableInputStream.create(new ByteArrayInputStream(reply)))
                        .build();
            }

            @Override
            public void abort() {}
        };
    }

    @Override
    public CompletableFuture<Void> execute(AsyncExecuteRequest request) {
        try {
            consume(((SdkHttpFullRequest) request.request())
                    .contentStreamProvider()
                    .orElseThrow());
        } catch (IOException e) {
            return CompletableFuture.failedFuture(e);
        }
        request.responseHandler().onHeaders(head);
        request.responseHandler().onStream(AsyncRequestBody.fromByteBufferUnsafe(ByteBuffer.wrap(reply)));
        return CompletableFuture.completedFuture(null);
    }

    private void consume(ContentStreamProvider body) throws IOException {
        try (InputStream in = body.newStream()) {
            if (recorded != null) {
                recorded.add(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
            byte[] buffer = BUFFER.get();
            int count;
            do {
                count = in.read(buffer);
            } while (count >= 0);
        }
    }

    @Override
    public String clientName() {
        return "Stub";
    }

    @Override
    public void close() {}
}
