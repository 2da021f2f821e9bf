package dev.dynamogen.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.servers.TestServer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an SDK would not send, over the engine's HTTP port. */
@Tag("no-server")
class BadRequestsTest {
    private final TestTable table = TestTable.create(Wire.to(TestServer.Kind.EMBEDDED), TestTable.freshName());

    @AfterEach
    void nothingWasStored() {
        assertThat(table.items("Scan", Json.object())).isEmpty();
        table.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "null",
                "{",
                "%s",
                "%s}",
                "%s}} {}",
                "%s, \"a\": {\"S\": 1}}}",
                "%s, \"a\": {\"B\": \"!\"}}}",
                "%s}, \"ReturnValues\": 1}"
            })
    void badJsonIsASerializationError(String body) {
        Wire.Reply reply = put(body);

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.error()).isEqualTo("SerializationException");
    }

    @Test
    void anOversizedRequestIsRefused() {
        Wire.Reply reply = put("%s}" + " ".repeat(17 << 20) + "}");

        assertThat(reply.status()).isEqualTo(413);
        assertThat(reply.message()).contains("16 MB");
    }

    @Test
    void deepNestingIsRefusedBriefly() {
        Wire.Reply reply = put("%s, \"a\": " + "{\"L\": [".repeat(500_000));

        assertThat(reply.error()).isEqualTo("ValidationException");
        assertThat(reply.message()).contains("too deep").hasSizeLessThan(300);
    }

    @Test
    void aHugeBadValueIsNotEchoedWhole() {
        assertThat(put("%s}, \"ReturnValues\": \"" + "x".repeat(1 << 20) + "\"}")
                        .message())
                .hasSizeLessThan(1_000);
    }

    @Test
    void oneValueAssignedManyTimesIsRefusedWithoutOverflow() {
        String sets = IntStream.range(0, 290).mapToObj(i -> "a" + i + "=:v").collect(Collectors.joining(","));
        Wire.Reply reply = table.wire()
                .call(
                        "UpdateItem",
                        Json.object(
                                "TableName",
                                table.name(),
                                "Key",
                                Json.parse("{pk: {S: 'a'}, sk: {N: '1'}}"),
                                "UpdateExpression",
                                "SET " + sets,
                                "ExpressionAttributeValues",
                                Json.object(":v", Json.object("B", new byte[2_000_000]))));

        assertThat(reply.message()).contains("Item size to update has exceeded");
    }

    @Test
    void aMissingOperationOrFeatureIsNamed() {
        Wire.Reply operation = table.wire().call("CreateBackup", Json.object());
        Wire.Reply feature =
                table.wire().call("UpdateTable", Json.object("TableName", table.name(), "ReplicaUpdates", List.of()));

        assertThat(operation.error()).isEqualTo("UnknownOperationException");
        assertThat(operation.message()).isEqualTo("The embedded engine does not support the operation CreateBackup");
        assertThat(feature.message()).isEqualTo("The embedded engine does not support ReplicaUpdates");
    }

    /** Sends the body, with {@code %s} as a good request that lacks its last two braces. */
    private Wire.Reply put(String body) {
        String start =
                "{\"TableName\": \"" + table.name() + "\", \"Item\": {\"pk\": {\"S\": \"a\"}, \"sk\": {\"N\": \"1\"}";
        return table.wire().call("PutItem", body.replace("%s", start).getBytes(StandardCharsets.UTF_8));
    }
}
