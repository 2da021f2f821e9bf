package dev.dynamogen.table;

import dev.dynamogen.item.Key;
import java.util.List;

/**
 * What one attempt at a batch of keys read.
 *
 * @param items the items found, in no particular order
 * @param unprocessed the keys that DynamoDB did not get to
 * @param <T> the item type
 */
public record PartialLoad<T>(List<T> items, List<Key<T>> unprocessed) {}
