package dev.dynamogen.shop;

import static dev.dynamogen.shop.SampleData.APRIL;
import static dev.dynamogen.shop.SampleData.MARCH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.embedded.RequestLog;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.result.Items;
import dev.dynamogen.servers.Permissions;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.protocols.jsoncore.JsonNode;

/** Checks the files that {@code dynamo:export} wrote earlier in this build. */
@Tag("own-engine")
class ExportTest {
    private static final Path EXPORT = Path.of("target", "dynamo");

    private final EmbeddedDynamo engine = EmbeddedDynamo.start();
    private final RequestLog log = engine.recordRequests();
    private final Dynamo db = Dynamo.builder()
            .client(engine.clientBuilder())
            .tables(DynamoTables.ALL)
            .build();

    @AfterEach
    void close() {
        db.close();
        engine.close();
    }

    @Test
    void theTemplateDescribesTheTableThatMigrateCreates() throws IOException {
        db.schema().migrate();
        List<JsonNode> sent = log.requests().stream()
                .filter(request -> request.operation().equals("CreateTable"))
                .map(request -> JsonNode.parser().parse(request.body()))
                .toList();

        JsonNode template = JsonNode.parser().parse(Files.readString(EXPORT.resolve("cloudformation.json")));
        assertThat(template.field("Resources").orElseThrow().asObject().values())
                .map(resource -> resource.field("Properties").orElseThrow())
                .hasSize(1)
                .isEqualTo(sent);
        assertThat(log.count("UpdateTable") + log.count("UpdateTimeToLive")).isZero();
    }

    @Test
    void thePolicyAllowsEveryRequestOfTheShop() throws Exception {
        db.schema().migrate();
        ShopTable.on(db).storeAll(SampleData.ROWS);
        log.clear();
        engine.enforcePolicy(Files.readString(EXPORT.resolve("iam-policy.json")));

        int statements = 0;
        for (Method statement : ShopQueries.class.getDeclaredMethods()) {
            if (statement.getParameterCount() > 0
                    && Modifier.isPublic(statement.getModifiers())
                    && !List.of(statement.getParameterTypes()).contains(QueryOptions.class)) {
                run(statement);
                statements++;
            }
        }
        assertThat(log.count()).isGreaterThanOrEqualTo(statements).isGreaterThanOrEqualTo(15);
        assertThat(log.count("Query")).isEqualTo(log.count());

        new Checkout(db).place(new Order("7", "1", APRIL), List.of(new Checkout.Line("m", "n", 1, BigDecimal.TEN)));
        Set<String> unused = Permissions.grantedBy(EXPORT.resolve("iam-policy.json"));
        unused.removeAll(Permissions.neededBy(log));
        assertThat(unused).as("the other half of 'read'").containsExactly("dynamodb:BatchGetItem on OnlineShop");
        assertThatThrownBy(() -> ShopTable.on(db).scanPage())
                .hasMessageContaining("not authorized to perform: dynamodb:Scan");
    }

    /** Each statement takes an id, and some a range of dates. */
    private void run(Method statement) throws ReflectiveOperationException {
        Object[] arguments = Arrays.copyOf(new Object[] {"1", MARCH, APRIL}, statement.getParameterCount());
        if (statement.invoke(new ShopQueries(db), arguments) instanceof Items<?> rows) {
            rows.forEach(row -> assertThat(row).isInstanceOf(Shop.class));
        }
    }
}
