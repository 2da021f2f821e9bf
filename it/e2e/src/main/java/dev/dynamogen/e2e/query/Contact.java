package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;

@Item(table = "query_contact")
@Index(name = "ByLastName", partitionKey = "lastName")
public record Contact(@PartitionKey String id, String lastName) {}
