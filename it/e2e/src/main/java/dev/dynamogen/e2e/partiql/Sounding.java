package dev.dynamogen.e2e.partiql;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Projection;
import dev.dynamogen.annotation.SortKey;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

@Index(name = "by-kind", partitionKey = "kind", sortKey = "at")
@Index(name = "by-label", partitionKey = "lbl", projection = Projection.KEYS_ONLY)
public record Sounding(
        @PartitionKey String sensor,
        @SortKey long at,
        double celsius,
        @Attribute("lbl") @Nullable String label,
        @Nullable Kind kind,
        Set<String> flags,
        @Nullable List<String> tags,
        @Nullable Spot spot,
        @Nullable Instant taken) {

    public enum Kind {
        AIR,
        SOIL
    }

    public record Spot(String site, int floor) {}
}
