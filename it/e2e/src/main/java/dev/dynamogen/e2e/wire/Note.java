package dev.dynamogen.e2e.wire;

import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;

/** A short text. */
@Item(table = "wire_note")
public record Note(@PartitionKey String id, String text) {}
