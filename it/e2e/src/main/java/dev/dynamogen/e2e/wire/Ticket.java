package dev.dynamogen.e2e.wire;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A type that the Enhanced Client uses through the adapter. */
@Item(table = "support_ticket")
@Index(name = "ByOwner", partitionKey = "owner", sortKey = "opened")
@Index(name = "ByOpened", partitionKey = "project", sortKey = "opened", local = true)
public record Ticket(
        @PartitionKey String project,
        @SortKey int number,
        @Required @Nullable String title,
        @Nullable String owner,
        @Nullable Instant opened,
        @Nullable Contact reporter,
        @Version long version) {

    /** Who to tell. */
    public record Contact(String name, @Nullable String email) {}
}
