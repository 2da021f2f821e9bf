package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.KeyTemplate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the partitions that a condition confines a query to.
 *
 * @param <V> the type of the values
 */
final class Partitions<V> {
    /** The most partitions that several choices may multiply to. Past it the key does not serve the query. */
    private static final int MOST = 100_000;

    /** The key condition of each partition; null when the condition does not fix the whole partition key. */
    final @Nullable List<Condition<V>> keys;

    /** How they come from buckets and shards; null when the condition gives each of them outright. */
    @Nullable
    Fanout fanout;

    /** Why a query that is meant for the key's buckets and shards cannot read them. */
    @Nullable
    String refusal;

    private final Conjuncts<V> conjuncts;
    private final PlanValues<V> values;

    Partitions(ItemSchema schema, List<KeyAttribute> key, Conjuncts<V> conjuncts, PlanValues<V> values) {
        this.conjuncts = conjuncts;
        this.values = values;
        this.keys = of(schema, key);
        if (fanout != null && key.size() > 1) {
            fanout = new Fanout(null, 1, true);
        }
    }

    private @Nullable List<Condition<V>> of(ItemSchema schema, List<KeyAttribute> key) {
        List<Condition<V>> partitions = List.of(Condition.always());
        for (KeyAttribute attribute : key) {
            List<V> choices = choices(schema, attribute.name());
            if (choices == null || isTooMany(partitions.size(), choices.size())) {
                return null;
            }
            List<Condition<V>> longer = new ArrayList<>();
            for (Condition<V> partition : partitions) {
                for (V choice : choices) {
                    if (values.fitsKey(choice, Limits.PARTITION_KEY_BYTES)) {
                        Condition<V> equal = Condition.compare(Path.of(attribute.name()), Comparison.EQ, choice);
                        longer.add(partition.isAlways() ? equal : partition.and(equal));
                    }
                }
            }
            partitions = longer;
        }
        return partitions;
    }

    private @Nullable List<V> choices(ItemSchema schema, String attribute) {
        AttributeTest<V> direct = conjuncts.choice(Path.of(attribute));
        if (direct != null) {
            conjuncts.serve(direct);
            return direct.values();
        }
        DerivedKey derived = schema.derivedKey(attribute);
        return derived == null ? null : keys(derived.template());
    }

    private @Nullable List<V> keys(KeyTemplate template) {
        List<KeySlot> slots = template.slots();
        boolean enumerates = false;
        for (KeySlot slot : slots) {
            boolean open = conjuncts.choice(slot.path()) == null;
            if (open && !slot.spreads()) {
                return null;
            }
            enumerates |= open;
        }
        List<List<String>> parts = new ArrayList<>();
        long count = 1;
        int bucket = -1;
        boolean sharded = false;
        for (int slot = 0; slot < slots.size(); slot++) {
            List<String> texts = parts(template, slot);
            if (texts == null) {
                refuseOpenRange(template, slots.get(slot).path());
                return null;
            } else if (!enumerates && isTooMany(count, texts.size())) {
                return null;
            }
            parts.add(texts);
            count = Math.min(count * texts.size(), Integer.MAX_VALUE);
            bucket = slots.get(slot).buckets() == null ? bucket : slot;
            sharded |= slots.get(slot).shards() > 0 && texts.size() > 1;
        }
        if (enumerates && count > KeySlot.MOST_PARTITIONS) {
            refusal = "it would read more than 1,000 partitions of the key " + template
                    + (bucket < 0
                            ? "; ask for fewer values"
                            : "; narrow the range of " + slots.get(bucket).path());
            return null;
        } else if (enumerates || (count > 1 && (sharded || bucket >= 0))) {
            fanout = bucket < 0
                    ? new Fanout(null, 1, sharded)
                    : new Fanout(
                            slots.get(bucket).path(),
                            Math.max(1, parts.get(bucket).size()),
                            sharded);
        }
        List<V> keys = new ArrayList<>();
        if (bucket < 0 || count == 0) {
            join(template, count == 0 ? List.of(List.of()) : parts, keys);
            return keys;
        }
        for (String name : parts.get(bucket)) {
            parts.set(bucket, List.of(name));
            join(template, parts, keys);
        }
        return keys;
    }

    /** Adds the key of each way to take one text for each slot. */
    private void join(KeyTemplate template, List<List<String>> parts, List<V> keys) {
        List<String> starts = List.of(template.literals().get(0));
        for (int slot = 0; slot < parts.size(); slot++) {
            List<String> longer = new ArrayList<>();
            for (String part : parts.get(slot)) {
                for (String start : starts) {
                    longer.add(start + part + template.literals().get(slot + 1));
                }
            }
            starts = longer;
        }
        starts.forEach(text -> keys.add(values.of(StoredType.S, text)));
    }

    /** The texts that a slot has in the rows that match; null for the buckets of a range that lacks an end. */
    private @Nullable List<String> parts(KeyTemplate template, int index) {
        KeySlot slot = template.slots().get(index);
        AttributeTest<V> choice = conjuncts.choice(slot.path());
        if (slot.buckets() != null && (choice == null || choice.values().size() > 1)) {
            return new BucketRange<>(slot, conjuncts, values).names();
        } else if (choice == null) {
            return IntStream.range(0, slot.shards()).mapToObj(Integer::toString).toList();
        } else if (!slot.spreads()) {
            conjuncts.serve(choice);
        }
        List<String> texts = new ArrayList<>();
        for (V value : choice.values()) {
            texts.add(TemplateText.part(template, index, value, values));
        }
        texts.removeIf(Objects::isNull);
        return slot.spreads() ? texts.stream().distinct().toList() : texts;
    }

    /** A query that says nothing of any part of the key is not meant for it. */
    private void refuseOpenRange(KeyTemplate template, Path time) {
        if (!Bounds.of(conjuncts, time, values).isOpen()
                || template.slots().stream().anyMatch(slot -> !slot.spreads())) {
            refusal = "the key " + template + " has a partition for each time bucket, so the range of " + time
                    + " needs both of its ends";
        }
    }

    private static boolean isTooMany(long some, long others) {
        return some > 1 && others > 1 && some * others > MOST;
    }
}
