package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.PartitionKey;
import java.util.List;

/** A recursive type. */
public record Node(@PartitionKey String id, List<Node> children) {}
