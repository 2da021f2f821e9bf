package demo;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Projection;

/** Where parcels wait. */
@Index(name = "ByCity", partitionKey = "city", projection = Projection.KEYS_ONLY)
public record Depot(@PartitionKey String code, String city, int bays) {}
