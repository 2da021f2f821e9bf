package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.plan.AttributeTest.End;
import dev.dynamogen.spi.schema.KeySlot;
import dev.dynamogen.spi.schema.TimeBuckets;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The time buckets that the rows which meet a condition lie in. It reads the condition's values outright, so a plan that
 * it has a part in is not kept for other values.
 *
 * @param <V> the type of the values
 */
record BucketRange<V>(KeySlot slot, Conjuncts<V> conjuncts, PlanValues<V> values) {

    /** Their names, earliest first, and one more than a query may read at most. Null when the range lacks an end. */
    @Nullable
    List<String> names() {
        TimeBuckets buckets = Objects.requireNonNull(slot.buckets());
        AttributeTest<V> choice = conjuncts.choice(slot.path());
        if (choice != null && choice.values().stream().allMatch(values::isKnown)) {
            return choice.values().stream()
                    .map(value -> buckets.time(values.text(value)))
                    .filter(Objects::nonNull)
                    .sorted()
                    .map(buckets::name)
                    .distinct()
                    .toList();
        }
        Bounds<V> bounds = Bounds.of(conjuncts, slot.path(), values);
        End<V> lower = bounds.lower();
        End<V> upper = bounds.upper();
        if (lower == null || upper == null) {
            return null;
        } else if (!values.isKnown(lower.value()) || !values.isKnown(upper.value())) {
            return List.of(slot.toString());
        }
        LocalDateTime first = time(values.text(lower.value()), false);
        LocalDateTime last = time(values.text(upper.value()), upper.strict());
        return first == null || last == null ? null : buckets.between(first, last, KeySlot.MOST_PARTITIONS + 1);
    }

    /** The name of the bucket at one end of a range; null when the end is missing, or lies beyond every time. */
    @Nullable
    String name(@Nullable End<V> end, boolean upper) {
        if (end == null || !values.isKnown(end.value())) {
            return end == null ? null : slot.toString();
        }
        return values.keyPart(end.value(), given -> {
            LocalDateTime time = time(given, upper && end.strict());
            return time == null || time.getYear() < 0 || time.getYear() > 9999
                    ? null
                    : Objects.requireNonNull(slot.buckets()).name(time);
        });
    }

    /** A range that stops short of a bucket's start has nothing of that bucket. */
    private @Nullable LocalDateTime time(String end, boolean stopsShort) {
        LocalDateTime time = Objects.requireNonNull(slot.buckets()).time(end);
        return time != null && stopsShort && time.isAfter(LocalDateTime.MIN) ? time.minusNanos(1) : time;
    }
}
