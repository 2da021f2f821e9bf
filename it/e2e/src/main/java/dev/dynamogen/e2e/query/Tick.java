package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;

/** A small item, for tables with many. */
@Item(table = "query_tick")
public record Tick(@PartitionKey String series, @SortKey int at, String note) {}
