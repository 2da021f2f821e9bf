package dev.dynamogen.benchmarks.stub;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;

/** Gives a stub's reply over a real socket. */
final class LoopbackHttp {
    private final HttpServer server;

    LoopbackHttp(StubHttp stub) {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            server =
                    HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
                stub.head().forEachHeader(exchange.getResponseHeaders()::put);
                exchange.sendResponseHeaders(200, stub.reply().length);
                exchange.getResponseBody().write(stub.reply());
            }
        });
        server.start();
    }

    DynamoDbClientBuilder client() {
        return StubClients.aimed(
                DynamoDbClient.builder(),
                URI.create("http://127.0.0.1:" + server.getAddress().getPort()));
    }

    void stop() {
        server.stop(0);
    }
}
