package dev.dynamogen.embedded.operation;

import dev.dynamogen.embedded.protocol.Input;
import dev.dynamogen.embedded.protocol.Output;
import dev.dynamogen.embedded.store.Write;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.TableDefinition;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The sizes of the item collections that writes touch, reported for tables with a local index when asked for. */
final class CollectionMetrics {
    private static final List<Double> UNDER_A_GIGABYTE = List.of(0.0, 1.0);

    private final boolean wanted;
    private final Map<String, Set<Map<String, AttributeValue>>> touched = new LinkedHashMap<>();

    CollectionMetrics(Input request) {
        this.wanted =
                request.choice("ReturnItemCollectionMetrics", "NONE", "SIZE").equals("SIZE");
    }

    CollectionMetrics add(Write write) {
        TableDefinition table = write.address().table().definition();
        if (wanted && table.indexes().stream().anyMatch(IndexDefinition::local)) {
            String name = table.partitionKey().name();
            touched.computeIfAbsent(table.name(), unused -> new LinkedHashSet<>())
                    .add(Map.of(
                            name, Objects.requireNonNull(write.address().key().get(name))));
        }
        return this;
    }

    @Nullable
    Output one() {
        return touched.isEmpty()
                ? null
                : report(touched.values().iterator().next().iterator().next());
    }

    Map<String, List<Output>> byTable() {
        Map<String, List<Output>> reports = new LinkedHashMap<>();
        touched.forEach((table, keys) ->
                reports.put(table, keys.stream().map(CollectionMetrics::report).toList()));
        return reports;
    }

    private static Output report(Map<String, AttributeValue> partitionKey) {
        return new Output().put("ItemCollectionKey", partitionKey).put("SizeEstimateRangeGB", UNDER_A_GIGABYTE);
    }
}
