package dev.dynamogen.schema;

import dev.dynamogen.annotation.Projection;
import java.util.ArrayList;
import java.util.List;

/**
 * A secondary index.
 *
 * @param name the index's name
 * @param local whether it is a local index
 * @param partitionKey one attribute, or up to four in a global index
 * @param sortKey none, one, or up to four in a global index
 * @param holds which attributes are projected
 * @param include the projected non-key attributes when it holds {@link Projection#INCLUDE}
 */
public record IndexDefinition(
        String name,
        boolean local,
        List<KeyAttribute> partitionKey,
        List<KeyAttribute> sortKey,
        Projection holds,
        List<String> include) {

    /** Copies the lists. */
    public IndexDefinition {
        partitionKey = List.copyOf(partitionKey);
        sortKey = List.copyOf(sortKey);
        include = List.copyOf(include);
    }

    /** The partition key's attributes, then the sort key's. */
    public List<KeyAttribute> keys() {
        List<KeyAttribute> keys = new ArrayList<>(partitionKey);
        keys.addAll(sortKey);
        return keys;
    }

    /** Whether the attribute is part of this index's key. */
    public boolean isKey(String attribute) {
        for (KeyAttribute key : keys()) {
            if (key.name().equals(attribute)) {
                return true;
            }
        }
        return false;
    }
}
