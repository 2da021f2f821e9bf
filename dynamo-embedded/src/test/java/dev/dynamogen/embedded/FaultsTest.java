package dev.dynamogen.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.embedded.junit.EmbeddedDynamoExtension;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndexUpdate;
import software.amazon.awssdk.services.dynamodb.model.IndexStatus;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.LimitExceededException;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughputExceededException;
import software.amazon.awssdk.services.dynamodb.model.ResourceInUseException;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.TableStatus;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

class FaultsTest {
    private static final Duration HOUR = Duration.ofHours(1);

    @RegisterExtension
    final EmbeddedDynamoExtension dynamo = EmbeddedDynamoExtension.withTables(Notes.TABLE);

    @Test
    void throttledRequestsChangeNothing(EmbeddedDynamo engine) {
        try (DynamoDbClient client = engine.clientBuilder()
                .overrideConfiguration(config -> config.retryStrategy(AwsRetryStrategy.doNotRetry()))
                .build()) {
            Notes notes = new Notes(client);
            engine.faults().throttleNext(1);

            assertThat(client.listTables().tableNames()).containsExactly("notes");
            assertThatThrownBy(() -> notes.put("a", "x"))
                    .isInstanceOfSatisfying(
                            ProvisionedThroughputExceededException.class,
                            e -> assertThat(e.isThrottlingException()).isTrue());
            assertThat(notes.ids()).isEmpty();
        }
    }

    @Test
    void theSdkRetriesAThrottledRequest(EmbeddedDynamo engine, DynamoDbClient client) {
        RequestLog log = engine.recordRequests();
        engine.faults().throttleNext(1);

        new Notes(client).put("a", "x");

        assertThat(log.count("PutItem")).isEqualTo(2);
    }

    @Test
    void unprocessedEntriesCanBeSentAgainAsTheyAre(EmbeddedDynamo engine, DynamoDbClient client) {
        List<Map<String, AttributeValue>> keys =
                Stream.of("a", "b", "c").map(Notes::key).toList();
        List<WriteRequest> puts = keys.stream()
                .map(key ->
                        WriteRequest.builder().putRequest(put -> put.item(key)).build())
                .toList();
        KeysAndAttributes wanted = KeysAndAttributes.builder()
                .keys(keys)
                .consistentRead(true)
                .projectionExpression("#i")
                .expressionAttributeNames(Map.of("#i", "id"))
                .build();
        engine.faults().leaveUnprocessed(2, 2);

        var unwritten = client.batchWriteItem(batch -> batch.requestItems(Map.of("notes", puts)))
                .unprocessedItems();
        BatchGetItemResponse read = client.batchGetItem(batch -> batch.requestItems(Map.of("notes", wanted)));

        assertThat(unwritten).isEqualTo(Map.of("notes", puts.subList(1, 3)));
        assertThat(read.responses().get("notes")).containsExactly(keys.get(0));
        assertThat(read.unprocessedKeys())
                .isEqualTo(Map.of(
                        "notes", wanted.toBuilder().keys(keys.subList(1, 3)).build()));
        assertThat(new Notes(client).ids()).containsExactly("a");
        assertThat(client.batchWriteItem(batch -> batch.requestItems(unwritten)).unprocessedItems())
                .isEmpty();
        assertThat(new Notes(client).ids()).containsExactly("a", "b", "c");
    }

    @Test
    void aDelayedIndexCatchesUpInOrder(EmbeddedDynamo engine, DynamoDbClient client) {
        Notes notes = new Notes(client);
        notes.put("a", "first");
        engine.faults().delayIndexUpdates(HOUR.multipliedBy(2));
        notes.put("a", "second");
        engine.advanceClock(HOUR);
        notes.put("a", "third");

        assertThat(notes.topicsInIndex()).containsExactly("first");
        engine.advanceClock(HOUR);
        assertThat(notes.topicsInIndex()).containsExactly("second");
        engine.faults().reset();
        assertThat(notes.topicsInIndex()).containsExactly("third");
    }

    @Test
    void aDelayedTableCannotBeUsedUntilItIsActive(EmbeddedDynamo engine, DynamoDbClient client) {
        engine.faults().delayCreation(HOUR);
        engine.createTables(List.of(Notes.TABLE.named("late")));

        assertThat(client.describeTable(table -> table.tableName("late"))
                        .table()
                        .tableStatus())
                .isEqualTo(TableStatus.CREATING);
        assertThatThrownBy(() -> client.scan(scan -> scan.tableName("late")))
                .isInstanceOf(ResourceNotFoundException.class);
        assertThatThrownBy(() -> client.deleteTable(table -> table.tableName("late")))
                .isInstanceOf(ResourceInUseException.class);
        engine.advanceClock(HOUR);
        assertThat(client.scan(scan -> scan.tableName("late")).count()).isZero();
    }

    @Test
    void aBackfillingIndexCannotBeReadAndMissesNoWrite(EmbeddedDynamo engine, DynamoDbClient client) {
        Notes notes = new Notes(client);
        notes.put("before", "x");
        engine.faults().delayCreation(HOUR);
        addIndex(client, "late");
        notes.put("during", "x");

        assertThat(client.describeTable(table -> table.tableName("notes"))
                        .table()
                        .globalSecondaryIndexes()
                        .get(1)
                        .indexStatus())
                .isEqualTo(IndexStatus.CREATING);
        assertThatThrownBy(() -> client.scan(scan -> scan.tableName("notes").indexName("late")))
                .hasMessageContaining("backfilling");
        assertThatThrownBy(() -> addIndex(client, "later")).isInstanceOf(LimitExceededException.class);
        engine.advanceClock(HOUR);
        assertThat(client.scan(scan -> scan.tableName("notes").indexName("late"))
                        .count())
                .isEqualTo(2);
    }

    @Test
    void negativeSettingsAreRefused(EmbeddedDynamo engine) {
        assertThatThrownBy(() -> engine.faults().throttleNext(-1)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> engine.advanceClock(HOUR.negated())).isInstanceOf(IllegalArgumentException.class);
    }

    private static void addIndex(DynamoDbClient client, String name) {
        client.updateTable(table -> table.tableName("notes")
                .attributeDefinitions(AttributeDefinition.builder()
                        .attributeName("topic")
                        .attributeType("S")
                        .build())
                .globalSecondaryIndexUpdates(GlobalSecondaryIndexUpdate.builder()
                        .create(index -> index.indexName(name)
                                .keySchema(KeySchemaElement.builder()
                                        .attributeName("topic")
                                        .keyType("HASH")
                                        .build())
                                .projection(all -> all.projectionType("ALL")))
                        .build()));
    }
}
