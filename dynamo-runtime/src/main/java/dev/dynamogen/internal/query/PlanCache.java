package dev.dynamogen.internal.query;

import dev.dynamogen.item.ItemType;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The plans of one declared statement. The first call plans with stand-ins for its values, and later calls put their own
 * values in. A call gets another plan only when its options differ, or its values do in a way that the planner asked about,
 * as an empty key or a reversed range does, or one with more spellings to test for or more time buckets to read.
 */
public final class PlanCache {
    /** The most plans for one set of options. Calls that fit none of them are planned on their own. */
    private static final int MOST = 32;

    private final List<Entry> entries = new CopyOnWriteArrayList<>();
    private final LongAdder planned = new LongAdder();

    /** A plan for the calls that fit the trace. */
    private record Entry(Object options, Trace trace, Object plan) {}

    /**
     * A plan, and the values of one call for it.
     *
     * @param values gives the call's value for each one in the plan
     * @param <P> the type of the plan
     */
    public record Planned<P>(P plan, UnaryOperator<AttributeValue> values) {}

    /**
     * The plan for a call.
     *
     * @param options all that the plan and its type depend on besides the statement, its parameters and the time
     * @param planner plans from the given parameters, and must look at those and at the time only through the given view
     */
    @SuppressWarnings("unchecked") // The options tell the type of a plan.
    public <P> Planned<P> get(
            Object options,
            ItemType<?> type,
            List<AttributeValue> parameters,
            Instant now,
            BiFunction<List<AttributeValue>, CallValues, P> planner) {
        try {
            int known = entries.size();
            int others = 0;
            Trace.Run call = new Trace.Run(parameters, now);
            for (Entry entry : entries) {
                if (entry.options.equals(options)) {
                    if (call.follows(entry.trace)) {
                        return new Planned<>((P) entry.plan, call);
                    }
                    others++;
                }
            }
            if (others < MOST) {
                Trace.Run first = new Trace.Run(parameters, now);
                Trace trace = new Trace(first, true);
                List<AttributeValue> standIns = IntStream.range(0, parameters.size())
                        .mapToObj(i -> trace.standIn("", run -> run.parameters.get(i)))
                        .toList();
                P plan = planner.apply(standIns, new CallValues(type, trace));
                planned.increment();
                if (trace.finish()) {
                    keep(new Entry(options, trace, plan), known);
                }
                return new Planned<>(plan, first);
            }
        } catch (IllegalArgumentException refused) {
            // Planning from the values themselves refuses the call too, and its message shows no stand-ins.
        }
        planned.increment();
        return new Planned<>(planner.apply(parameters, CallValues.of(type, now)), UnaryOperator.identity());
    }

    /** Calls that race would fill the cache with one plan, so an entry is added only to those that its call saw. */
    private synchronized void keep(Entry entry, int known) {
        if (entries.size() == known) {
            entries.add(entry);
        }
    }

    /** How many times the statement has been planned. */
    public long timesPlanned() {
        return planned.sum();
    }
}
