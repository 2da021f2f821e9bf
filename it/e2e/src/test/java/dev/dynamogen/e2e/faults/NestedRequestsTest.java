package dev.dynamogen.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.result.OutcomeUnknownException;
import dev.dynamogen.table.Table;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** A client may send a request of its own as a call starts, as it does to discover endpoints. */
class NestedRequestsTest extends OnFaultyEngine {
    private final AtomicReference<DynamoDbClient> built = new AtomicReference<>();

    /** Asks for the endpoints before each update, whose reply is then lost. */
    private final class Discovery implements ExecutionInterceptor {
        @Override
        public void beforeExecution(Context.BeforeExecution context, ExecutionAttributes attributes) {
            if (context.request() instanceof UpdateItemRequest) {
                built.get().describeEndpoints();
                engine.faults().loseReplies(1);
            }
        }
    }

    /** The same builder, which also hands over the client that it builds. */
    private DynamoDbClientBuilder sharing(DynamoDbClientBuilder builder) {
        return (DynamoDbClientBuilder) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {DynamoDbClientBuilder.class},
                (proxy, method, arguments) -> {
                    Object result = method.invoke(builder, arguments);
                    if (result instanceof DynamoDbClient client) {
                        built.set(client);
                    }
                    return result;
                });
    }

    @Test
    void theCallKeepsItsBodyAndIsNotRepeated() {
        wallets.create(Wallet.of("w", 10));
        try (Dynamo discovering = Dynamo.builder()
                .client(sharing(engine.clientBuilder()
                        .overrideConfiguration(client -> client.addExecutionInterceptor(new Discovery()))))
                .trustInterceptor(Discovery.class)
                .backend(Handles.backend())
                .build()) {
            Table<Wallet> table = WalletTable.on(discovering);

            assertThat(discovering.backend().kind()).isEqualTo(Handles.backend());
            assertThatThrownBy(() -> table.update(KEY, WalletTable.BALANCE.add(1L)))
                    .isInstanceOf(OutcomeUnknownException.class);
        }

        assertThat(wallets.load(KEY).balance()).isEqualTo(11);
    }
}
