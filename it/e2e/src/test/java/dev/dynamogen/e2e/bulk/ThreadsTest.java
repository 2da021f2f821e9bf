package dev.dynamogen.e2e.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.items.Note;
import dev.dynamogen.e2e.items.NoteTable;
import dev.dynamogen.table.Table;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import software.amazon.awssdk.core.client.config.SdkAdvancedAsyncClientOption;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** Bulk work ends, whatever threads it is given. */
@Timeout(60)
class ThreadsTest extends OnWatchedEngine {
    @Test
    void anExecutorThatRejectsTasksLeavesThemToTheCaller() {
        AtomicInteger rejected = new AtomicInteger();
        try (Dynamo refusing = watched()
                .executor(task -> {
                    rejected.incrementAndGet();
                    throw new RejectedExecutionException();
                })
                .build()) {
            NoteTable.on(refusing).storeAll(notes(100));
            assertThat(NoteTable.on(refusing).async().storeStream(notes(200).stream()))
                    .isCompletedWithValue(200L);
        }

        assertThat(rejected).hasPositiveValue();
        assertThat(table.all().scan().count()).isEqualTo(200);
    }

    @Test
    void aClosedHandleStillWorksOnTheClientsThatItWasGiven() {
        try (DynamoDbClient client = engine.clientBuilder().build();
                DynamoDbAsyncClient asyncClient = engine.asyncClientBuilder().build()) {
            Dynamo blocking = Dynamo.of(client);
            Dynamo async = Dynamo.of(asyncClient);
            NoteTable.on(blocking).storeAll(notes(50));
            blocking.close();
            async.close();

            NoteTable.on(blocking).storeAll(notes(100));
            assertThat(NoteTable.on(async).all().scan().parallel(4).count()).isEqualTo(100);
            assertThat(NoteTable.on(async)
                            .async()
                            .storeStream(notes(200).stream())
                            .join())
                    .isEqualTo(200);
        }
    }

    @Test
    void blockingCallsLeaveFreeAnExecutorOnWhichTheAsyncClientAnswers() {
        ExecutorService shared = Executors.newSingleThreadExecutor();
        var client = engine.asyncClientBuilder()
                .asyncConfiguration(
                        async -> async.advancedOption(SdkAdvancedAsyncClientOption.FUTURE_COMPLETION_EXECUTOR, shared));
        try (Dynamo waiting = Dynamo.builder()
                .asyncClient(client)
                .backend(Handles.backend())
                .executor(shared)
                .build()) {
            Table<Note> notes = NoteTable.on(waiting);
            engine.faults().latency(Duration.ofMillis(5));

            notes.storeAll(notes(200));

            assertThat(notes.all().scan().parallel(4).count()).isEqualTo(200);
        } finally {
            shared.shutdownNow();
        }
    }
}
