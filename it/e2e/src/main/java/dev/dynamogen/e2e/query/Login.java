package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Projection;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.TimeFormat;
import dev.dynamogen.annotation.TimeToLive;
import dev.dynamogen.annotation.UnixTime;
import java.time.Instant;

/** Times that are stored coarsely, or out of order, and an expiry. */
@Item(table = "query_login")
@Index(name = "ByDevice", partitionKey = "device", projection = Projection.KEYS_ONLY)
public record Login(
        @PartitionKey String user,
        @SortKey @TimeFormat(TimeFormat.ENHANCED_CLIENT) Instant at,
        String device,
        @UnixTime Instant seen,
        @TimeToLive long expires) {}
