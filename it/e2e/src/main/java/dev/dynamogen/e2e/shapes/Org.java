package dev.dynamogen.e2e.shapes;

import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SingleTable;
import java.util.List;

/** Subtypes that are stored and loaded through their base type. */
@SingleTable(name = "shapes_org", partitionKey = "id")
public sealed interface Org {
    /** A part of the company with a budget. */
    record Department(@PartitionKey String id, long budget) implements Org {}

    /** People who work together. */
    record Team(@PartitionKey String id, List<String> people) implements Org {}
}
