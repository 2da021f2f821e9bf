package demo.model;

import dev.dynamogen.annotation.PartitionKey;

public record Contact(@PartitionKey String email) {}
