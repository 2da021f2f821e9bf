package dev.dynamogen.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.table.Table;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;

/** Streams a table from a JVM whose heap could not hold it. */
@Tag("no-server")
class MillionItemsTest {
    private static final int ITEMS = 1_000_000;

    @Test
    void streamsInASmallHeap(@TempDir Path folder) throws IOException, InterruptedException {
        try (EmbeddedDynamo engine = EmbeddedDynamo.start();
                Dynamo db = Dynamo.builder().client(engine.clientBuilder()).build()) {
            Table<Tick> ticks = Samples.filled(TickTable.on(db), List.of());
            for (int from = 0; from < ITEMS; from += 10_000) {
                ticks.storeAll(IntStream.range(from, from + 10_000)
                        .mapToObj(at -> new Tick("s", at, "a note of some length"))
                        .toList());
            }
            Path output = folder.resolve("output");
            ProcessBuilder command = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-Xmx64m",
                    "-XX:+ExitOnOutOfMemoryError",
                    "-cp",
                    System.getProperty("java.class.path"),
                    Reader.class.getName(),
                    engine.listen(0).toString());
            command.environment().put("AWS_EC2_METADATA_DISABLED", "true");
            Process reader = command.redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            try {
                assertThat(reader.waitFor(10, TimeUnit.MINUTES)).isTrue();
            } finally {
                reader.destroyForcibly();
            }

            long sum = (long) ITEMS * (ITEMS - 1) / 2;
            assertThat(Files.readString(output)).contains("builder " + sum, "declared " + sum);
        }
    }

    /** The JVM with the small heap. */
    public static final class Reader {
        private Reader() {}

        public static void main(String[] arguments) {
            DynamoDbClientBuilder client = DynamoDbClient.builder()
                    .endpointOverride(URI.create(arguments[0]))
                    .region(Region.US_EAST_1)
                    .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")));
            try (Dynamo db = Dynamo.builder().client(client).build()) {
                System.out.println("builder "
                        + TickTable.on(db).where(TickTable.SERIES.eq("s")).stream()
                                .mapToLong(Tick::at)
                                .sum());
                System.out.println("declared "
                        + new WorkQueries(db)
                                .ticks("s").stream().mapToLong(Tick::at).sum());
            }
        }
    }
}
