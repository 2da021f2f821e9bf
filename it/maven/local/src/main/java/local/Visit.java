package local;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.TimeToLive;
import java.time.Instant;

@Index(name = "ByPage", partitionKey = "page")
public record Visit(
        @PartitionKey String id, String page, @TimeToLive Instant expires) {}
