package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;
import org.jspecify.annotations.Nullable;

/** Its place is stored only in the keys of indexes. */
@Item(table = "query_locker")
@Index(name = "ByPlace", partitionKey = "PlacePK")
@Index(name = "ByZone", partitionKey = "ZonePK")
@Keys(index = "ByPlace", partition = "{aisle}#{bay}")
@Keys(index = "ByZone", partition = "z#{zone}")
public record Locker(
        @PartitionKey String id,
        @InKey @Nullable String zone,
        @InKey @Required String aisle,
        @InKey @Required String bay) {}
