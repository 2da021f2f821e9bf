package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.BelongsTo;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.attribute.Related;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Item(table = "query_post")
@Index(name = "ByAuthor", partitionKey = "authorId")
public record Post(
        @PartitionKey String id,
        @Nullable String authorId,
        @BelongsTo("authorId") Related<Optional<Author>> author) {
    public Post(String id, @Nullable String authorId) {
        this(id, authorId, Related.notLoaded());
    }
}
