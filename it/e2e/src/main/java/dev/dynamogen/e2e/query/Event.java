package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Required;

@Item(table = "query_event")
@Index(name = "ByUserDate", partitionKey = "userId", sortKey = "eventDate")
public record Event(
        @PartitionKey String id, String userId, @Required String eventDate, String type) {}
