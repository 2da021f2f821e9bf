package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest.End;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.KeyTemplate;
import dev.dynamogen.spi.schema.TimeBuckets;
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

    Partitions(List<KeyAttribute> key, Conjuncts<V> conjuncts, PlanValues<V> values) {
        this.conjuncts = conjuncts;
        this.values = values;
        this.keys = of(key);
        if (fanout != null && key.size() > 1) {
            fanout = new Fanout(null, 1, true);
        }
    }

    private @Nullable List<Condition<V>> of(List<KeyAttribute> key) {
        List<Condition<V>> partitions = List.of(Condition.always());
        for (KeyAttribute attribute : key) {
            List<V> choices = choices(attribute.name());
            if (choices == null || isTooMany(partitions.size(), choices.size())) {
                return null;
            }
            List<Condition<V>> longer = new ArrayList<>();
            for (Condition<V> partition : partitions) {
                for (V choice : choices) {
                    if (values.fitsKey(choice, Limits.PARTITION_KEY_BYTES)) {
                        longer.add(partition.and(Condition.compare(Path.of(attribute.name()), Comparison.EQ, choice)));
                    }
                }
            }
            partitions = longer;
        }
        return partitions;
    }

    private @Nullable List<V> choices(String attribute) {
        AttributeTest<V> direct = conjuncts.choice(Path.of(attribute));
        if (direct != null) {
            conjuncts.serve(direct);
            return direct.values();
        }
        DerivedKey derived = values.schema().derivedKey(attribute);
        return derived == null ? null : keys(derived.template());
    }

    private @Nullable List<V> keys(KeyTemplate template) {
        List<KeySlot> slots = template.slots();
        List<KeySlot> open = slots.stream()
                .filter(slot -> conjuncts.choice(slot.path()) == null)
                .toList();
        if (!open.stream().allMatch(KeySlot::spreads)) {
            return null;
        }
        List<List<String>> parts = new ArrayList<>();
        long count = 1;
        int bucket = -1;
        boolean sharded = false;
        for (int slot = 0; slot < slots.size(); slot++) {
            List<String> texts = parts(template, slot);
            if (texts == null || (open.isEmpty() && isTooMany(count, texts.size()))) {
                return null;
            }
            parts.add(texts);
            count = Math.min(count * texts.size(), Integer.MAX_VALUE);
            bucket = slots.get(slot).buckets() == null ? bucket : slot;
            sharded |= slots.get(slot).shards() > 0 && texts.size() > 1;
        }
        Path time = bucket < 0 ? null : slots.get(bucket).path();
        if (!open.isEmpty() && count > KeySlot.MOST_PARTITIONS) {
            refusal = "it would read more than 1,000 partitions of the key " + template
                    + (time == null ? "; ask for fewer values" : "; narrow the range of " + time);
            return null;
        } else if (!open.isEmpty() || (count > 1 && (sharded || time != null))) {
            fanout = new Fanout(
                    time, time == null ? 1 : Math.max(1, parts.get(bucket).size()), sharded);
        }
        return joined(template, parts, bucket, (int) count);
    }

    /** The key of each way to take one text for each slot. The first slot changes fastest, and the bucket slowest. */
    private List<V> joined(KeyTemplate template, List<List<String>> parts, int bucket, int count) {
        List<V> joined = new ArrayList<>();
        for (int way = 0; way < count; way++) {
            StringBuilder key = new StringBuilder(template.literals().get(0));
            int rest = way;
            for (int slot = 0; slot < parts.size(); slot++) {
                int size = parts.get(slot).size();
                key.append(parts.get(slot).get(slot == bucket ? way / (count / size) : rest % size))
                        .append(template.literals().get(slot + 1));
                rest /= slot == bucket ? 1 : size;
            }
            joined.add(values.of(StoredType.S, key.toString()));
        }
        return joined;
    }

    /** The texts that a slot has in the rows that match; null for the buckets of a range that lacks an end. */
    private @Nullable List<String> parts(KeyTemplate template, int index) {
        KeySlot slot = template.slots().get(index);
        TimeBuckets buckets = slot.buckets();
        AttributeTest<V> choice = conjuncts.choice(slot.path());
        if (choice == null) {
            return buckets != null
                    ? inRange(template, slot, buckets)
                    : IntStream.range(0, slot.shards())
                            .mapToObj(Integer::toString)
                            .toList();
        }
        if (!slot.spreads()) {
            conjuncts.serve(choice);
        }
        return new TemplateText<>(template, index, values).ofEach(choice.values());
    }

    /** The buckets of a range, earliest first, and one more than a query may read at most. */
    private @Nullable List<String> inRange(KeyTemplate template, KeySlot slot, TimeBuckets buckets) {
        Bounds<V> bounds = Bounds.of(conjuncts, slot.path(), values);
        End<V> lower = bounds.lower();
        End<V> upper = bounds.upper();
        if (lower != null && upper != null) {
            if (!values.isKnown(lower.value()) || !values.isKnown(upper.value())) {
                return List.of(slot.toString());
            } else if (isTime(buckets, lower) && isTime(buckets, upper)) {
                return values.keyParts(
                        List.of(lower.value(), upper.value()),
                        ends -> buckets.between(
                                Objects.requireNonNull(buckets.time(ends.get(0), false)),
                                Objects.requireNonNull(buckets.time(ends.get(1), upper.strict())),
                                KeySlot.MOST_PARTITIONS + 1));
            }
        }
        // A query that says nothing of any part of the key is not meant for it.
        if (!bounds.isOpen() || !template.slots().stream().allMatch(KeySlot::spreads)) {
            refusal = "the key " + template + " has a partition for each time bucket, so the range of " + slot.path()
                    + " needs both of its ends";
        }
        return null;
    }

    private boolean isTime(TimeBuckets buckets, End<V> end) {
        return values.meets(end.value(), given -> buckets.time(values.text(given), false) != null);
    }

    private static boolean isTooMany(long some, long others) {
        return some > 1 && others > 1 && some * others > MOST;
    }
}
