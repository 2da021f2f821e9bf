package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.UnixTime;
import java.math.BigDecimal;
import java.time.Instant;

/** Items with each kind of sort key whose default form keeps its order. */
public final class Ranked {
    private Ranked() {}

    /** Sorted by a string. */
    public record ByText(@PartitionKey String id, @SortKey String rank) {}

    /** Sorted by a number. */
    public record ByNumber(@PartitionKey String id, @SortKey BigDecimal rank) {}

    /** Sorted by a floating-point number. */
    public record ByDouble(@PartitionKey String id, @SortKey double rank) {}

    /** Sorted by an instant. */
    public record ByInstant(
            @PartitionKey String id, @SortKey Instant rank) {}

    /** Sorted by whole seconds. */
    public record BySecond(
            @PartitionKey String id, @SortKey @UnixTime Instant rank) {}
}
