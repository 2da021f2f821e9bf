package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;

@Item(table = "query_profile")
public record Profile(@PartitionKey String authorId, String bio) {}
