package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.BelongsTo;
import dev.dynamogen.annotation.HasMany;
import dev.dynamogen.annotation.HasOne;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.attribute.Related;
import java.util.List;
import java.util.Optional;
import java.util.Set;

@Item(table = "query_author")
public record Author(
        @PartitionKey String id,
        Set<String> roleIds,
        @HasMany("authorId") Related<List<Post>> posts,
        @HasOne("authorId") Related<Optional<Profile>> profile,
        @BelongsTo("roleIds") Related<List<Role>> roles) {
    public Author(String id, Set<String> roleIds) {
        this(id, roleIds, Related.notLoaded(), Related.notLoaded(), Related.notLoaded());
    }
}
