package dev.dynamogen.compiler.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dynamogen.Dynamo;
import dev.dynamogen.compiler.Compilation;
import dev.dynamogen.compiler.fixture.Fixture;
import dev.dynamogen.compiler.pattern.AccessPattern;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.schema.TableDefinition;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;

/** Runs each item operation and each kind of statement on the engine, under the policy that is exported for it alone. */
class EnforcedPolicyTest {
    private static final Map<String, AttributeValue> SHOP =
            Map.of("PK", AttributeValue.fromS("s#live"), "SK", AttributeValue.fromS("shop"));

    private static Compilation module;
    private static URLClassLoader loader;
    private static List<TableDefinition> tables;

    @BeforeAll
    static void build(@TempDir Path work) throws IOException, ReflectiveOperationException {
        Fixture.Run run = Fixture.named("export/operations").run(work);
        assertThat(run.report()).isEmpty();
        module = run.compilation();
        loader = new URLClassLoader(new URL[] {run.build().toUri().toURL()}, Dynamo.class.getClassLoader());
        List<?> generated =
                (List<?>) loader.loadClass("demo.DynamoTables").getField("ALL").get(null);
        tables = generated.stream().map(TableDefinition.class::cast).toList();
    }

    @AfterAll
    static void close() throws IOException {
        loader.close();
    }

    @TestFactory
    Stream<DynamicTest> itemOperations() {
        Supplier<Map<String, Map<String, List<Consumer<Dynamo>>>>> uses = create("TableUses");
        return tables.stream()
                .flatMap(table -> Stream.of(Grant.values())
                        .filter(grant -> grant != Grant.BACKFILL || table.name().equals("town"))
                        .map(grant -> dynamicTest(grant + " on " + table.name(), () -> {
                            IamPolicy policy = emptyPolicy();
                            policy.allow(module, table, grant);
                            PolicyTrial.assertExact(
                                    policy,
                                    switch (grant) {
                                        case VERIFY ->
                                            List.of(new PolicyTrial(
                                                    List.of(table),
                                                    EnforcedPolicyTest::fill,
                                                    (engine, db) -> db.schema().verify()));
                                        case MIGRATE -> migrations(table);
                                        case BACKFILL ->
                                            List.of(racedBackfill(uses.get()
                                                    .get("town")
                                                    .get("backfill")
                                                    .get(0)));
                                        default ->
                                            onFilledTables(uses.get()
                                                    .get(table.name())
                                                    .get(grant.name().toLowerCase(Locale.ROOT)));
                                    });
                        })));
    }

    @TestFactory
    Stream<DynamicTest> statements() {
        Supplier<Map<String, List<Consumer<Dynamo>>>> uses = create("StatementUses");
        return AccessPattern.allOf(module).stream()
                .map(pattern -> dynamicTest(pattern.statement().method(), () -> {
                    IamPolicy policy = emptyPolicy();
                    policy.allow(pattern);
                    PolicyTrial.assertExact(
                            policy,
                            onFilledTables(uses.get().get(pattern.statement().method())));
                }));
    }

    private static List<PolicyTrial> migrations(TableDefinition table) {
        var bare = new TableDefinition(table.name(), table.partitionKey(), table.sortKey(), List.of(), null);
        return Stream.of(List.<TableDefinition>of(), List.of(bare), List.of(table))
                .map(before -> new PolicyTrial(
                        List.of(table),
                        (engine, db) -> engine.createTables(before),
                        (engine, db) -> db.schema().migrate()))
                .toList();
    }

    /** The row changes after the scan, so that the backfill has to read it again. */
    private static PolicyTrial racedBackfill(Consumer<Dynamo> backfill) {
        return new PolicyTrial(
                tables,
                (engine, db) -> {
                    fill(engine, db);
                    changeShop(engine, "REMOVE GPK");
                },
                (engine, db) -> {
                    ExecutionInterceptor race = new ExecutionInterceptor() {
                        @Override
                        public void afterExecution(Context.AfterExecution call, ExecutionAttributes attributes) {
                            // Segments are scanned side by side, so only the reply that holds the row is sure to come
                            // after it was read.
                            if (call.response() instanceof ScanResponse page
                                    && page.items().stream()
                                            .anyMatch(row -> row.entrySet().containsAll(SHOP.entrySet()))) {
                                changeShop(engine, "SET city = SK");
                            }
                        }
                    };
                    var client = engine.clientBuilder()
                            .overrideConfiguration(config -> config.addExecutionInterceptor(race));
                    try (Dynamo raced =
                            Dynamo.builder().client(client).tables(tables).build()) {
                        backfill.accept(raced);
                    }
                });
    }

    private static void changeShop(EmbeddedDynamo engine, String expression) {
        try (var client = engine.clientBuilder().build()) {
            client.updateItem(update -> update.tableName("town").key(SHOP).updateExpression(expression));
        }
    }

    private static List<PolicyTrial> onFilledTables(List<Consumer<Dynamo>> uses) {
        return uses.stream()
                .map(use -> new PolicyTrial(tables, EnforcedPolicyTest::fill, (engine, db) -> use.accept(db)))
                .toList();
    }

    private static void fill(EmbeddedDynamo engine, Dynamo db) {
        engine.createTables(tables);
        EnforcedPolicyTest.<Consumer<Dynamo>>create("TableUses").accept(db);
    }

    private static IamPolicy emptyPolicy() {
        return new IamPolicy(name -> name, "eu-west-1", "111122223333");
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The fixture's classes say what they implement.
    private static <T> T create(String name) {
        try {
            return (T) loader.loadClass("demo." + name).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }
}
