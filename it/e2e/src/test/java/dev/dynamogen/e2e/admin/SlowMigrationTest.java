package dev.dynamogen.e2e.admin;

import static dev.dynamogen.e2e.admin.Definitions.BY_OWNER;
import static dev.dynamogen.e2e.admin.Definitions.BY_RANK;
import static dev.dynamogen.e2e.admin.Definitions.expiring;
import static dev.dynamogen.e2e.admin.Definitions.notes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.admin.Schema;
import dev.dynamogen.admin.SchemaMismatchException;
import dev.dynamogen.annotation.Projection;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.embedded.RequestLog;
import dev.dynamogen.internal.admin.TableMigration;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.TableDefinition;
import dev.dynamogen.spi.Internals;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;

/** Migration against a service that takes its time. */
@Tag("own-engine")
class SlowMigrationTest {
    private static final Duration SLOW = Duration.ofHours(2);
    private static final TableDefinition NEXT = expiring("until", BY_OWNER, BY_RANK);

    private final EmbeddedDynamo engine = EmbeddedDynamo.start();
    private final List<String> progress = new ArrayList<>();

    @AfterEach
    void stop() {
        engine.close();
    }

    private Schema schema(TableDefinition table) {
        return Handles.on(engine.clientBuilder(), engine.asyncClientBuilder())
                .tables(List.of(table))
                .build()
                .schema();
    }

    /** Lets the engine finish whatever the migration waits for. */
    private void follow(String line) {
        progress.add(line);
        if (line.contains("waiting")) {
            engine.advanceClock(SLOW);
        }
    }

    @Test
    void waitsForANewTableBeforeItEnablesTimeToLive() {
        engine.faults().delayCreation(SLOW);
        schema(NEXT).onProgress(this::follow).async().migrate().join();

        assertThat(progress)
                .containsExactly(
                        "notes: creating the table",
                        "notes: waiting, the table is CREATING",
                        "notes: enabling time to live on until",
                        "notes: ready");
    }

    @Test
    void doesOnlyWhatIsLeftAfterGivingUp() {
        schema(notes()).migrate();
        engine.faults().delayCreation(SLOW);
        RequestLog log = engine.recordRequests();
        assertThatThrownBy(schema(NEXT).timeout(Duration.ofNanos(1))::migrate)
                .isInstanceOf(SchemaMismatchException.class)
                .hasMessageContaining("Gave up waiting for notes")
                .hasMessageContaining("index ByOwner is CREATING");
        assertThatThrownBy(schema(notes(BY_OWNER))::verify).hasMessageContaining("index ByOwner is CREATING");

        schema(NEXT).onProgress(this::follow).migrate();
        assertThat(progress)
                .containsExactly(
                        "notes: waiting, index ByOwner is CREATING",
                        "notes: adding index ByRank",
                        "notes: waiting, index ByRank is CREATING",
                        "notes: enabling time to live on until",
                        "notes: ready");
        assertThat(log.count("UpdateTable")).isEqualTo(2);
    }

    @Test
    void waitsForAnIndexThatSomebodyElseIsAdding() {
        schema(notes()).migrate();
        engine.faults().delayCreation(SLOW);
        assertThatThrownBy(schema(notes(BY_OWNER)).timeout(Duration.ofNanos(1))::migrate)
                .isInstanceOf(SchemaMismatchException.class);

        schema(notes(BY_RANK)).onProgress(this::follow).migrate();
        assertThat(progress)
                .startsWith("notes: waiting, another change to the table is under way", "notes: adding index ByRank");
    }

    @Test
    void goesOnWhenARivalMakesEachChangeFirst() {
        List<TableDefinition> rivals =
                new ArrayList<>(List.of(notes(), notes(BY_OWNER), notes(BY_OWNER, BY_RANK), NEXT));
        schema(NEXT)
                .onProgress(line -> {
                    if (!rivals.isEmpty()) {
                        schema(rivals.remove(0)).migrate();
                    }
                })
                .migrate();

        assertThat(rivals).isEmpty();
        assertThat(schema(NEXT).plan().differences()).isEmpty();
    }

    @Test
    void createsATableOnceThoughItIsNotFoundAtFirst() {
        AtomicInteger looks = new AtomicInteger();
        ExecutionInterceptor staleReads = new ExecutionInterceptor() {
            @Override
            public SdkRequest modifyRequest(Context.ModifyRequest context, ExecutionAttributes attributes) {
                return context.request() instanceof DescribeTableRequest describe && looks.incrementAndGet() <= 4
                        ? describe.toBuilder().tableName("not-there-yet").build()
                        : context.request();
            }
        };
        RequestLog log = engine.recordRequests();
        try (DynamoDbClient client = engine.clientBuilder()
                .overrideConfiguration(settings -> settings.addExecutionInterceptor(staleReads))
                .build()) {
            Internals.of(Dynamo.of(client)).run(TableMigration.create(notes()));
        }

        assertThat(looks).hasValue(5);
        assertThat(log.count("CreateTable")).isEqualTo(1);
    }

    @Test
    void passesOnARefusalThatWaitingCannotCure() {
        IndexDefinition misnamed = Definitions.global("x", Definitions.RANK, Projection.ALL);

        assertThatThrownBy(schema(notes(misnamed))::migrate)
                .isInstanceOfSatisfying(
                        DynamoDbException.class,
                        refusal -> assertThat(refusal.awsErrorDetails().errorCode())
                                .isEqualTo("ValidationException"));
    }
}
