package dev.dynamogen.notes;

import dev.dynamogen.annotation.CreatedAt;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.Version;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A note. Its version goes up with each edit. */
@Item(table = "notes")
@Index(name = "ByCreation", sortKey = "created", local = true)
public record Note(
        @PartitionKey String owner,
        @SortKey UUID id,
        @Required String text,
        @CreatedAt @Required @Nullable Instant created,
        @Version long version) {}
