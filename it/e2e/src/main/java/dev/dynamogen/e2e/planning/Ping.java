package dev.dynamogen.e2e.planning;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.Required;
import java.time.Instant;
import java.util.UUID;

/** An item whose keys have time buckets, shards, a part with several spellings and a condition. */
@Item(table = "planning-pings", partitionKey = "PK", sortKey = "SK")
@Index(name = "ByProbe", partitionKey = "ProbePK", sortKey = "ProbeSK")
@Index(name = "ByShard", partitionKey = "ShardPK", sortKey = "at")
@Index(name = "Strong", partitionKey = "StrongPK", sortKey = "StrongSK")
@Keys(partition = "{site}#{at:yyyy-MM-dd}", sort = "{number:3}")
@Keys(index = "ByProbe", partition = "probe#{site}", sort = "{probe}#{number:3}")
@Keys(index = "ByShard", partition = "{site}#{number%2}")
@Keys(index = "Strong", partition = "strong#{site}", sort = "{number:3}", when = "strength >= 3")
public record Ping(
        String site,
        Instant at,
        int number,
        @Required UUID probe,
        @Required int strength) {}
