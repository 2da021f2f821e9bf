package dev.dynamogen.e2e.shapes;

import dev.dynamogen.annotation.PartitionKey;
import org.jspecify.annotations.Nullable;

/** A generic base class that holds the key. */
public abstract class Stored<K> {
    private @Nullable K id;

    @PartitionKey
    public @Nullable K getId() {
        return id;
    }

    public void setId(@Nullable K id) {
        this.id = id;
    }
}
