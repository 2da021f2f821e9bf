package demo;

import dev.dynamogen.annotation.PartitionKey;

record Snapshot(@PartitionKey String name, Account account) {}
