package dev.dynamogen.e2e.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.CallEvent;
import dev.dynamogen.Dynamo;
import dev.dynamogen.DynamoBuilder;
import dev.dynamogen.e2e.items.NoteTable;
import dev.dynamogen.embedded.RequestLog;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.awscore.AwsRequest;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

class WarmUpTest extends OnWatchedEngine {
    private final RequestLog log = engine.recordRequests();

    @Test
    void itOnlyReads() {
        try (Dynamo declared = watched().tables(NoteTable.DEFINITION).build();
                Dynamo missing = watched()
                        .tables(NoteTable.DEFINITION)
                        .tablePrefix("missing-")
                        .build()) {
            declared.warmUp();
            missing.warmUp();
            db.warmUp();
        }

        assertThat(log.requests())
                .extracting(RequestLog.Request::operation)
                .containsExactly("GetItem", "GetItem", "GetItem", "GetItem", "DescribeEndpoints", "DescribeEndpoints");
    }

    @Test
    void itSendsOneReadOnAReadyMadeClientAndNoListenerHearsOfIt() {
        List<CallEvent> heard = new ArrayList<>();
        try (DynamoDbClient client = engine.clientBuilder().build();
                DynamoDbAsyncClient asyncClient = engine.asyncClientBuilder().build()) {
            for (DynamoBuilder builder :
                    List.of(Dynamo.builder().client(client), Dynamo.builder().asyncClient(asyncClient))) {
                builder.tables(NoteTable.DEFINITION)
                        .listener(heard::add)
                        .build()
                        .warmUp();
            }
        }

        assertThat(log.requests()).extracting(RequestLog.Request::operation).containsExactly("GetItem", "GetItem");
        assertThat(heard).isEmpty();
    }

    @Test
    void aClientThatDropsPluginsHasEveryRehearsalRefused() {
        try (DynamoDbClient client = engine.clientBuilder().build()) {
            DynamoDbClient dropping = (DynamoDbClient) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {DynamoDbClient.class}, (proxy, method, arguments) -> {
                        AwsRequest.Builder request = ((AwsRequest) arguments[0]).toBuilder();
                        try {
                            return method.invoke(
                                    client,
                                    request.overrideConfiguration(none -> {}).build());
                        } catch (InvocationTargetException refused) {
                            throw refused.getCause();
                        }
                    });

            Dynamo.of(dropping).warmUp();
        }

        assertThat(log.requests())
                .filteredOn(request -> !request.operation().equals("DescribeEndpoints"))
                .hasSizeGreaterThan(5)
                .extracting(RequestLog.Request::error)
                .containsOnly("ValidationException");
    }
}
