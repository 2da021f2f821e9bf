package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Default;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.SortKey;
import org.jspecify.annotations.Nullable;

@Item(table = "query_ticket")
@Index(name = "ByTeam", partitionKey = "team", sortKey = "created")
@Index(name = "ByOrg", partitionKey = "org", sortKey = "created")
@Index(name = "ByKind", partitionKey = "kind")
public record Ticket(
        @PartitionKey String project,
        @SortKey String id,
        String org,
        String team,
        @Required int created,
        String kind,
        int priority,
        @Default("false") boolean deleted,
        @Nullable Address address) {
    public record Address(@Nullable String city, @Nullable String zip) {}
}
