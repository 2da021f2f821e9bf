package dev.dynamogen.e2e.partiql;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.UnixTime;
import java.time.Instant;

@Index(name = "by-note", partitionKey = "note")
public record Tide(
        @PartitionKey String port,
        @SortKey @UnixTime Instant at,
        @UnixTime Instant ebb,
        @OmitEmpty String note) {}
