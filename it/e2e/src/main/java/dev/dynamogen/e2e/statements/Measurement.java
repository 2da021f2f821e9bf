package dev.dynamogen.e2e.statements;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Projection;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.StringSet;
import dev.dynamogen.annotation.UnixTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@Index(name = "ByHeat", partitionKey = "sensor", sortKey = "celsius", local = true)
@Index(name = "ByStatus", partitionKey = "status", sortKey = "at", projection = Projection.KEYS_ONLY)
public record Measurement(
        @PartitionKey Sensor sensor,
        @SortKey long at,
        @Required double celsius,
        Status status,
        @StringSet @OmitEmpty List<String> flags,
        @UnixTime Instant taken,
        @Attribute("lbl") Optional<String> label,
        Site site,
        @OmitEmpty int retries) {

    public enum Status {
        OK,
        FAULTY
    }

    public record Site(String name, List<Integer> floors, Map<String, Long> counts) {}
}
