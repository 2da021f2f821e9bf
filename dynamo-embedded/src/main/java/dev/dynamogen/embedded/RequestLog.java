package dev.dynamogen.embedded;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;

/** The requests that an engine has received since {@link EmbeddedDynamo#recordRequests}, refused ones included. */
public final class RequestLog implements AutoCloseable {
    /**
     * One request.
     *
     * @param operation its name, such as {@code Query}
     * @param body its JSON, as it was sent
     */
    public record Request(String operation, String body) {}

    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private final BiConsumer<String, byte[]> listener = this::add;
    private final List<BiConsumer<String, byte[]>> listeners;

    RequestLog(List<BiConsumer<String, byte[]>> listeners) {
        this.listeners = listeners;
        listeners.add(listener);
    }

    private void add(String operation, byte[] body) {
        requests.add(new Request(operation, new String(body, StandardCharsets.UTF_8)));
    }

    /** The requests so far, oldest first. */
    public List<Request> requests() {
        return List.copyOf(requests);
    }

    /** How many requests there have been. */
    public int count() {
        return requests.size();
    }

    /** How many of them were this operation, such as {@code BatchGetItem}. */
    public int count(String operation) {
        return (int) requests.stream()
                .filter(request -> request.operation().equals(operation))
                .count();
    }

    /** Forgets the requests so far. */
    public void clear() {
        requests.clear();
    }

    /** Stops recording. What was recorded can still be read. */
    @Override
    public void close() {
        listeners.remove(listener);
    }
}
