package dev.dynamogen.e2e.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.DynamoBuilder;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.servers.TestServer;
import dev.dynamogen.table.Table;
import dev.dynamogen.wire.BackendChoice;
import dev.dynamogen.wire.BackendKind;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;

class BackendChoiceTest {
    private final DynamoDbClientBuilder clientBuilder = TestServer.shared().clientBuilder();

    /** Stands for client-side encryption. */
    private static final class Redacting implements ExecutionInterceptor {
        @Override
        public SdkRequest modifyRequest(Context.ModifyRequest context, ExecutionAttributes attributes) {
            if (!(context.request() instanceof PutItemRequest put)) {
                return context.request();
            }
            Map<String, AttributeValue> item = new HashMap<>(put.item());
            item.computeIfPresent(
                    "text",
                    (name, text) -> AttributeValue.fromS("*".repeat(text.s().length())));
            return put.toBuilder().item(item).build();
        }
    }

    private static final class CallCounter implements ExecutionInterceptor {
        final AtomicInteger calls = new AtomicInteger();

        @Override
        public void afterExecution(Context.AfterExecution context, ExecutionAttributes attributes) {
            calls.incrementAndGet();
        }
    }

    @Test
    void aHandleThatBuildsItsClientUsesJson() {
        try (Dynamo db = Dynamo.builder().client(clientBuilder).build()) {
            BackendChoice choice = db.backend();
            assertThat(choice.kind()).isEqualTo(BackendKind.JSON);
        }
    }

    @Test
    void theEditOfAnInterceptorArrives() {
        clientBuilder.overrideConfiguration(c -> c.addExecutionInterceptor(new Redacting()));
        try (Dynamo db = Dynamo.builder()
                        .client(clientBuilder)
                        .tablePrefix(Handles.freshPrefix())
                        .build();
                DynamoDbClient plain = TestServer.shared().clientBuilder().build()) {
            assertThat(db.backend().kind()).isEqualTo(BackendKind.MAP);
            assertThat(db.backend().reason()).contains(Redacting.class.getName());
            Table<Note> notes = NoteTable.on(db);
            notes.createTable();
            notes.store(new Note("n", "secret"));
            assertThat(plain.getItem(get -> get.tableName(notes.name())
                                    .key(NoteTable.key("n").attributes()))
                            .item())
                    .containsEntry("text", AttributeValue.fromS("******"));
        }
    }

    @Test
    void aTrustedInterceptorStillRuns() {
        CallCounter counter = new CallCounter();
        DynamoBuilder builder = Dynamo.builder()
                .client(clientBuilder.overrideConfiguration(c -> c.addExecutionInterceptor(counter)))
                .trustInterceptor(CallCounter.class);
        try (Dynamo db = builder.tablePrefix(Handles.freshPrefix()).build()) {
            assertThat(db.backend().kind()).isEqualTo(BackendKind.JSON);
            Table<Note> notes = NoteTable.on(db);
            notes.createTable();
            counter.calls.set(0);
            Note note = notes.store(new Note("n", "text"));
            assertThat(notes.load(NoteTable.key("n"))).isEqualTo(note);
            assertThat(counter.calls).hasValue(2);
        }
    }
}
