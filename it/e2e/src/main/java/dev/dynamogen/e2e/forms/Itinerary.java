package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.TimeFormat;
import dev.dynamogen.annotation.UnixTime;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Times that are finer than their stored forms, at several depths. */
@Index(name = "ByStart", partitionKey = "start")
public record Itinerary(
        @PartitionKey String id,
        @UnixTime Instant start,
        @UnixTime(millis = true) Optional<Instant> end,
        Map<String, List<Stop>> stops) {
    /** A nested sealed type. */
    public sealed interface Stop {
        /** A stop at a time. */
        record Timed(@TimeFormat("yyyy-MM-dd HH:mm") LocalDateTime at) implements Stop {}
    }
}
