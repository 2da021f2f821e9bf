package dev.dynamogen.internal.admin;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.BillingMode;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableResponse;
import software.amazon.awssdk.services.dynamodb.model.DescribeTimeToLiveRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTimeToLiveResponse;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndexDescription;
import software.amazon.awssdk.services.dynamodb.model.IndexStatus;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.KeyType;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughput;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughputDescription;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.dynamodb.model.TableStatus;
import software.amazon.awssdk.services.dynamodb.model.TimeToLiveDescription;

/**
 * What DynamoDB says about a table that exists.
 *
 * @param timeToLive null when it was not asked for, or is hidden
 * @param hidesTimeToLive whether DynamoDB refused to describe it, as it does for another account's table
 */
public record LiveTable(
        TableDescription description, @Nullable TimeToLiveDescription timeToLive, boolean hidesTimeToLive) {
    /** Describes the table; the result is empty when there is none. */
    public static Operation<Optional<LiveTable>> read(String name, boolean withTimeToLive) {
        return Operation.send(
                        Call.of(DescribeTableRequest.builder().tableName(name).build()))
                .map(reply -> new LiveTable(
                        reply.response(DescribeTableResponse.class).table(), null, false))
                .then(live -> withTimeToLive && live.isUsable() ? live.withTimeToLive(name) : Operation.done(live))
                .map(Optional::of)
                .recover(ResourceNotFoundException.class, absent -> Operation.done(Optional.empty()));
    }

    private Operation<LiveTable> withTimeToLive(String name) {
        return Operation.send(Call.of(
                        DescribeTimeToLiveRequest.builder().tableName(name).build()))
                .map(reply -> new LiveTable(
                        description,
                        reply.response(DescribeTimeToLiveResponse.class).timeToLiveDescription(),
                        false))
                // Only an ARN reaches another account, and no policy lets this request cross accounts.
                .recover(
                        DynamoDbException.class,
                        refusal -> name.startsWith("arn:")
                                        && refusal.statusCode() / 100 == 4
                                        && !refusal.isThrottlingException()
                                ? Operation.done(new LiveTable(description, null, true))
                                : Operation.failed(refusal));
    }

    /** Whether it serves requests, as it does during an update too. */
    boolean isUsable() {
        return switch (description.tableStatus()) {
            case CREATING, DELETING, ARCHIVING, ARCHIVED, INACCESSIBLE_ENCRYPTION_CREDENTIALS -> false;
            default -> true;
        };
    }

    /** Whether a change is under way, during which DynamoDB takes no other. */
    boolean isBusy() {
        return description.tableStatus() == TableStatus.UPDATING
                || description.globalSecondaryIndexes().stream()
                        .anyMatch(index -> index.indexStatus() != IndexStatus.ACTIVE);
    }

    /** The status of a global index; a local one has none. */
    Optional<IndexStatus> status(String index) {
        return description.globalSecondaryIndexes().stream()
                .filter(global -> global.indexName().equals(index))
                .findFirst()
                .map(GlobalSecondaryIndexDescription::indexStatus);
    }

    /** The table's capacity, or null when it is billed on demand. */
    @Nullable
    ProvisionedThroughput throughput() {
        ProvisionedThroughputDescription units = description.provisionedThroughput();
        boolean onDemand = description.billingModeSummary() != null
                && description.billingModeSummary().billingMode() == BillingMode.PAY_PER_REQUEST;
        return onDemand || units == null || Objects.requireNonNullElse(units.readCapacityUnits(), 0L) == 0
                ? null
                : ProvisionedThroughput.builder()
                        .readCapacityUnits(units.readCapacityUnits())
                        .writeCapacityUnits(units.writeCapacityUnits())
                        .build();
    }

    /** Its keys and indexes. */
    public TableDefinition definition() {
        List<IndexDefinition> indexes = new ArrayList<>();
        description
                .localSecondaryIndexes()
                .forEach(index -> indexes.add(index(index.indexName(), true, index.keySchema(), index.projection())));
        description
                .globalSecondaryIndexes()
                .forEach(index -> indexes.add(index(index.indexName(), false, index.keySchema(), index.projection())));
        indexes.sort(Comparator.comparing(IndexDefinition::name));
        List<KeyAttribute> sortKey = keys(description.keySchema(), KeyType.RANGE);
        return new TableDefinition(
                description.tableName(),
                keys(description.keySchema(), KeyType.HASH).get(0),
                sortKey.isEmpty() ? null : sortKey.get(0),
                indexes,
                null);
    }

    private IndexDefinition index(
            String name,
            boolean local,
            List<KeySchemaElement> schema,
            software.amazon.awssdk.services.dynamodb.model.Projection projection) {
        return new IndexDefinition(
                name,
                local,
                keys(schema, KeyType.HASH),
                keys(schema, KeyType.RANGE),
                Projection.valueOf(projection.projectionTypeAsString()),
                projection.nonKeyAttributes());
    }

    private List<KeyAttribute> keys(List<KeySchemaElement> schema, KeyType role) {
        return schema.stream()
                .filter(element -> element.keyType() == role)
                .map(element -> description.attributeDefinitions().stream()
                        .filter(attribute -> attribute.attributeName().equals(element.attributeName()))
                        .findFirst()
                        .orElseThrow(() -> new IllegalStateException("The server gives no type for the key "
                                + element.attributeName() + " of table " + description.tableName())))
                .map(attribute -> new KeyAttribute(
                        attribute.attributeName(), StoredType.valueOf(attribute.attributeTypeAsString())))
                .toList();
    }
}
