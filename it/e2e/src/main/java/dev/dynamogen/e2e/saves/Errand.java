package dev.dynamogen.e2e.saves;

import dev.dynamogen.annotation.CreatedAt;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.Version;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type with its time of creation in its primary key, and a list beside what an index key is built from. */
@Item(table = "errand", partitionKey = "PK", sortKey = "SK")
@Index(name = "ByRank", partitionKey = "rankPK")
@Keys(partition = "r#{runner}", sort = "at#{sent}")
@Keys(index = "ByRank", partition = "r#{rank:2}")
public record Errand(
        String runner,
        @CreatedAt @Nullable Instant sent,
        int rank,
        List<String> stops,
        @Version long version) {}
