package dev.dynamogen.e2e.embedded;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.TimeToLive;
import java.time.Instant;

@Item(table = "ticket")
@Index(name = "ByOwner", partitionKey = "owner")
public record Ticket(
        @PartitionKey String id, String owner, @TimeToLive Instant expires) {}
