package dev.dynamogen.e2e.partiql;

import dev.dynamogen.annotation.CreatedAt;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.TimeToLive;
import dev.dynamogen.annotation.UpdatedAt;
import dev.dynamogen.annotation.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Index(name = "open", partitionKey = "openKey", sortKey = "openOrder")
@Keys(index = "open", partition = "o#{owner}", sort = "{rank:3}", when = "done = false")
public record Chore(
        @PartitionKey String id,
        @Required String title,
        @Nullable String owner,
        int rank,
        boolean done,
        @OmitEmpty int retries,
        @TimeToLive long expires,
        @Version long version,
        @CreatedAt @Nullable Instant created,
        @UpdatedAt @Nullable Instant updated) {}
