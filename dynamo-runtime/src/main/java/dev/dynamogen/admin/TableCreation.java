package dev.dynamogen.admin;

import dev.dynamogen.request.Call;
import dev.dynamogen.request.Operation;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.TableDefinition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.BillingMode;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableResponse;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndex;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.KeyType;
import software.amazon.awssdk.services.dynamodb.model.LocalSecondaryIndex;
import software.amazon.awssdk.services.dynamodb.model.Projection;
import software.amazon.awssdk.services.dynamodb.model.TableStatus;
import software.amazon.awssdk.services.dynamodb.model.UpdateTimeToLiveRequest;

/** Creates an on-demand table and waits until it is active. */
public final class TableCreation {
    private TableCreation() {}

    /** Creates the table, whose definition has the deployed name. */
    public static Operation<?> of(TableDefinition table) {
        Operation<?> active = Operation.send(Call.of(request(table))).then(created -> untilActive(table.name()));
        return table.timeToLive() == null
                ? active
                : active.then(done -> Operation.send(Call.of(UpdateTimeToLiveRequest.builder()
                        .tableName(table.name())
                        .timeToLiveSpecification(
                                ttl -> ttl.attributeName(table.timeToLive()).enabled(true))
                        .build())));
    }

    private static Operation<String> untilActive(String table) {
        return Operation.send(
                        Call.of(DescribeTableRequest.builder().tableName(table).build()))
                .then(reply ->
                        reply.response(DescribeTableResponse.class).table().tableStatus() == TableStatus.ACTIVE
                                ? Operation.done(table)
                                : Operation.pause(Duration.ofMillis(100)).then(waited -> untilActive(table)));
    }

    private static CreateTableRequest request(TableDefinition table) {
        Set<KeyAttribute> keys = new LinkedHashSet<>(table.keys());
        List<GlobalSecondaryIndex> global = new ArrayList<>();
        List<LocalSecondaryIndex> local = new ArrayList<>();
        for (IndexDefinition index : table.indexes()) {
            keys.addAll(index.keys());
            List<KeySchemaElement> schema =
                    keySchema(index.keys(), index.partitionKey().size());
            Projection projection = Projection.builder()
                    .projectionType(index.holds().name())
                    .nonKeyAttributes(index.include().isEmpty() ? null : index.include())
                    .build();
            if (index.local()) {
                local.add(LocalSecondaryIndex.builder()
                        .indexName(index.name())
                        .keySchema(schema)
                        .projection(projection)
                        .build());
            } else {
                global.add(GlobalSecondaryIndex.builder()
                        .indexName(index.name())
                        .keySchema(schema)
                        .projection(projection)
                        .build());
            }
        }
        return CreateTableRequest.builder()
                .tableName(table.name())
                .billingMode(BillingMode.PAY_PER_REQUEST)
                .keySchema(keySchema(table.keys(), 1))
                .attributeDefinitions(keys.stream()
                        .map(key -> AttributeDefinition.builder()
                                .attributeName(key.name())
                                .attributeType(key.type().name())
                                .build())
                        .toList())
                .globalSecondaryIndexes(global.isEmpty() ? null : global)
                .localSecondaryIndexes(local.isEmpty() ? null : local)
                .build();
    }

    private static List<KeySchemaElement> keySchema(List<KeyAttribute> keys, int partitionKeys) {
        return IntStream.range(0, keys.size())
                .mapToObj(i -> KeySchemaElement.builder()
                        .attributeName(keys.get(i).name())
                        .keyType(i < partitionKeys ? KeyType.HASH : KeyType.RANGE)
                        .build())
                .toList();
    }
}
