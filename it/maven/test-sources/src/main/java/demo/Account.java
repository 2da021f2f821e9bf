package demo;

import dev.dynamogen.annotation.PartitionKey;

public record Account(@PartitionKey String id, long balance) {}
