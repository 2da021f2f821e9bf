package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import java.time.Instant;
import java.util.Set;

@Item(table = "query_user")
@Index(name = "ByEmail", partitionKey = "email")
@Index(name = "ByStatus", partitionKey = "status")
public record User(
        @PartitionKey String id,
        String email,
        String firstName,
        String lastName,
        String status,
        String role,
        int age,
        int score,
        Set<String> tags,
        Instant createdAt) {}
