package dev.dynamogen.e2e.writes;

import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A type with a member for each kind of update. */
@Item(table = "profile")
public record Profile(
        @PartitionKey String id,
        @Required String name,
        @Nullable String motto,
        int visits,
        Set<String> tags,
        @Nullable List<String> history,
        @Nullable Home home) {

    /** A nested document. */
    public record Home(String city, String zip) {}
}
