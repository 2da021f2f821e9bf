package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.TimeFormat;
import java.time.LocalDateTime;

/** A time of fixed width before another part of the key, with characters on both sides of the delimiter. */
@Item(table = "query_shift")
@Index(name = "ByStart", partitionKey = "site", sortKey = "slot")
@Keys(index = "ByStart", sort = "{start}|{id}")
public record Shift(
        @PartitionKey String id,
        String site,
        @Required @TimeFormat("uuuu-MM-dd HH:mm") LocalDateTime start) {}
