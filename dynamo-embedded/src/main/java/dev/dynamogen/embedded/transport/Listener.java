package dev.dynamogen.embedded.transport;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.dynamogen.embedded.operation.Dispatcher;
import dev.dynamogen.embedded.protocol.Answer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves the engine on 127.0.0.1, and on no other address. */
public final class Listener implements AutoCloseable {
    private static final String NO_DELAY = "sun.net.httpserver.nodelay";
    private static final int BACKLOG = 1_024;
    private static final int NO_BODY = -1;

    private final HttpServer server;
    private final ExecutorService workers = Executors.newCachedThreadPool(work -> new Thread(work, "dynamo-embedded"));

    /** Starts listening; port 0 takes a free one. */
    public Listener(Dispatcher dispatcher, int port) throws IOException {
        // The JDK's server sends headers and body apart, and has only this switch to spare each reply a 40 ms wait.
        System.getProperties().putIfAbsent(NO_DELAY, "true");
        server = HttpServer.create(
                new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), BACKLOG);
        server.createContext("/", exchange -> serve(dispatcher, exchange));
        server.setExecutor(workers);
        server.start();
    }

    private static void serve(Dispatcher dispatcher, HttpExchange exchange) throws IOException {
        try (exchange) {
            Answer answer = dispatcher.answer(
                    exchange.getRequestHeaders().getFirst(Dispatcher.TARGET), exchange.getRequestBody());
            // A client that is still sending an oversized request would not see the reply.
            if (exchange.getRequestBody().read() >= 0) {
                exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
            }
            answer.headers(exchange.getResponseHeaders()::set);
            if (exchange.getRequestMethod().equals("HEAD")) {
                exchange.sendResponseHeaders(answer.status(), NO_BODY);
            } else {
                exchange.sendResponseHeaders(answer.status(), answer.body().length);
                exchange.getResponseBody().write(answer.body());
            }
        }
    }

    /** Where it listens. */
    public URI endpoint() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    @Override
    public void close() {
        server.stop(0);
        workers.shutdownNow();
    }
}
