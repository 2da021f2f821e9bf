package demo.notes;

import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;

public record Note(@PartitionKey String author, @SortKey int number, String text) {}
