package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import java.util.HashSet;
import java.util.Set;

/** A class whose sets have initialisers. */
@Item(table = "query_account")
public class Account {
    @PartitionKey
    public String id = "";

    public Set<String> roles = new HashSet<>(Set.of("user"));
    public Set<String> tags = new HashSet<>();
}
