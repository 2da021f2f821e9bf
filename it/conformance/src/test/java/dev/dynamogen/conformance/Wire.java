package dev.dynamogen.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dynamogen.servers.TestServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;

/** Sends JSON to a server as it is, which an SDK client would not do with a bad request. */
record Wire(URI endpoint) {
    /** A server's answer. */
    record Reply(int status, ObjectNode body) {
        /** The error's name, or the empty string after a success. */
        String error() {
            return status == 200
                    ? ""
                    : body.path("__type").asText("HTTP " + status).replaceAll(".*#", "");
        }

        String message() {
            return body.path("message").asText(body.path("Message").asText());
        }
    }

    static Wire to(TestServer.Kind server) {
        return new Wire(TestServer.shared(server).endpoint());
    }

    Reply call(String operation, JsonNode request) {
        return call(operation, request.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** The body of an answer that must be a success. */
    ObjectNode ok(String operation, JsonNode request) {
        Reply reply = call(operation, request);
        assertThat(reply.error()).as("%s: %s", operation, reply.message()).isEmpty();
        return reply.body();
    }

    Reply call(String operation, byte[] body) {
        try {
            HttpURLConnection connection = (HttpURLConnection) endpoint.toURL().openConnection(java.net.Proxy.NO_PROXY);
            connection.setRequestProperty("Content-Type", "application/x-amz-json-1.0");
            connection.setRequestProperty("X-Amz-Target", "DynamoDB_20120810." + operation);
            connection.setRequestProperty("X-Amz-Date", "20270101T000000Z");
            connection.setRequestProperty(
                    "Authorization",
                    "AWS4-HMAC-SHA256 Credential=test/20270101/us-east-1/dynamodb/aws4_request, SignedHeaders=host, Signature=0");
            connection.setReadTimeout(120_000);
            connection.setDoOutput(true);
            try (OutputStream out = connection.getOutputStream()) {
                out.write(body);
            }
            int status = connection.getResponseCode();
            try (InputStream in = status == 200 ? connection.getInputStream() : connection.getErrorStream()) {
                String text = in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
                return new Reply(status, text.startsWith("{") ? Json.parse(text) : Json.object("message", text));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
