package dev.dynamogen.e2e.writes;

import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.TimeToLive;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Something that expires. */
@Item(table = "lease")
public record Lease(
        @PartitionKey String id,
        int uses,
        @TimeToLive @Nullable Instant expires) {}
