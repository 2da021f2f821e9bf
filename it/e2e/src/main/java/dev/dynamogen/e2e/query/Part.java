package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.AsString;
import dev.dynamogen.annotation.Default;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Projection;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.SortKey;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A type with sparse, projected and local indexes, and every way for an attribute to be absent. */
@Item(table = "query_part")
@Index(name = "ByColour", partitionKey = "colour", sortKey = "weight")
@Index(name = "ColourKeys", partitionKey = "colour", projection = Projection.KEYS_ONLY)
@Index(name = "ByShelf", partitionKey = "shelf", sortKey = "label", include = "weight")
@Index(name = "ByRank", partitionKey = "shelf", sortKey = "rank")
@Index(name = "ByPrice", partitionKey = "shelf", sortKey = "price")
@Index(name = "ByWeight", sortKey = "weight", local = true, projection = Projection.KEYS_ONLY)
public record Part(
        @PartitionKey String bin,
        @SortKey int slot,
        @Required String shelf,
        @Nullable String colour,
        @Nullable BigDecimal weight,
        @Nullable String label,
        @OmitEmpty int rank,
        @Default("std") @Nullable String grade,
        @AsString @Nullable Integer price,
        Set<String> tags,
        @Nullable List<Integer> sizes,
        @Nullable Spot spot) {
    public record Spot(@Nullable String room, @OmitEmpty int floor) {}
}
