package dev.dynamogen.e2e.planning;

import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** An item whose values have several spellings, or are whole lists and maps. */
@Item(table = "planning-inspections")
public record Inspection(
        @PartitionKey String site,
        @SortKey int round,
        UUID inspector,
        Instant seen,
        List<Instant> stops,
        Map<String, Integer> faults) {}
