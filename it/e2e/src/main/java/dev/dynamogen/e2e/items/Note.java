package dev.dynamogen.e2e.items;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.Projection;
import dev.dynamogen.annotation.SortKey;
import org.jspecify.annotations.Nullable;

/** A numbered note in a folder. */
@Item(table = "note")
@Index(name = "ByStatus", partitionKey = "status", projection = Projection.KEYS_ONLY)
public record Note(
        @PartitionKey String folder,
        @SortKey int number,
        @Nullable String text,
        @Nullable String status,
        double weight) {

    /** A note with just some text. */
    public static Note of(String folder, int number, String text) {
        return new Note(folder, number, text, null, 0);
    }
}
