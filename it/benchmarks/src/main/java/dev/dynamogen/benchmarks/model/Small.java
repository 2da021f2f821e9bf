package dev.dynamogen.benchmarks.model;

import dev.dynamogen.annotation.PartitionKey;

/** A small item: four attributes. */
public record Small(@PartitionKey String id, String name, long count, boolean active) {
    public static final Small SAMPLE = new Small("item-000017", "A small item", 4711, true);
}
