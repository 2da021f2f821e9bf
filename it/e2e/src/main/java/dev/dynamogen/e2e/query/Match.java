package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;
import org.jspecify.annotations.Nullable;

/** A type whose index has two attributes in each part of its key. */
@Item(table = "query_match")
@Index(
        name = "ByRound",
        partitionKey = {"league", "region"},
        sortKey = {"round", "court"})
public record Match(
        @PartitionKey String id,
        @Required String league,
        @Nullable String region,
        @Required int round,
        @Nullable String court) {}
