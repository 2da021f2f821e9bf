package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.PartitionKey;
import java.util.Locale;

/** A type whose constructor changes its key. */
public record Mailbox(@PartitionKey String address) {
    public Mailbox {
        address = address.toLowerCase(Locale.ROOT);
    }
}
