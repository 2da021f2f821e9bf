package dev.dynamogen.internal.query;

import dev.dynamogen.internal.plan.Plan;
import dev.dynamogen.internal.schema.Limits;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * How many rows a read may still hand out, and how many its next requests ask for.
 *
 * @param limit the most rows of the whole read
 * @param taken how many have been handed out
 * @param requestSize the {@code Limit} that the user gave each request; 0 for none
 * @param ceiling the most rows to ask for otherwise
 * @param filters whether rows that are read may be dropped
 * @param round how many rounds of requests this run has made
 * @param buckets how many time buckets the next round may open; 0 when partitions are read ahead freely
 */
record Pace(long limit, long taken, int requestSize, long ceiling, boolean filters, int round, int buckets) {
    /** The least that the first request reads when a filter may drop rows. Each further one reads four times as much. */
    private static final int FILTERED_ROWS = 16;

    /** About how many rows several partitions keep at hand together. */
    private static final int HELD_ROWS = 4_000;

    /** A page of an index's keys can stand for gigabytes of items, so fewer are read when the items are fetched. */
    private static final int FETCHED_ROWS = 4 * Limits.BATCH_GETS;

    /** The pace at which a route is taken up after so many rows. */
    static Pace of(BatchReader reader, long taken) {
        QuerySpec<?> spec = reader.spec;
        Plan<AttributeValue> plan = reader.route.plan;
        int lanes = Math.max(1, reader.route.lanes());
        boolean holdsRows = !reader.onlyCounts();
        long ceiling = QuerySpec.UNLIMITED;
        if (plan.fetches() || (holdsRows && lanes > 1)) {
            ceiling = Math.max(FILTERED_ROWS, (plan.fetches() ? FETCHED_ROWS : HELD_ROWS) / lanes);
        }
        boolean filters = !plan.filter().isAlways() || !plan.check().isAlways() || plan.checksType();
        boolean byBucket = reader.route.inBuckets && holdsRows && !spec.keepsEveryRow && !spec.readAhead;
        return new Pace(spec.limit, taken, spec.requestSize, ceiling, filters, 0, byBucket ? 1 : 0);
    }

    /** How many more rows the limit allows. */
    long allowance() {
        return limit == QuerySpec.UNLIMITED ? limit : limit - taken;
    }

    /** The {@code Limit} of a request that should give so many rows; 0 for none. */
    int requestLimit(long wanted) {
        long size = requestSize > 0 ? requestSize : ceiling;
        if (!filters) {
            size = Math.min(size, wanted);
        } else if (requestSize == 0 && wanted < Integer.MAX_VALUE) {
            size = Math.min(size, Math.max(wanted, FILTERED_ROWS) << (2 * Math.min(round, 10)));
        }
        return size > Integer.MAX_VALUE ? 0 : (int) size;
    }

    /** How many partitions, or buckets of them, may be open in a round that should give so many rows. */
    int width(long wanted) {
        return buckets > 0 ? buckets : (wanted == QuerySpec.UNLIMITED || round > 0) ? Walk.PARALLELISM : 1;
    }

    /** The pace after a round that handed out so many rows. */
    Pace after(int rows, boolean thinned) {
        // Only a stretch of empty buckets is crossed in longer steps.
        int next = rows > 0 ? Math.min(buckets, 1) : Math.min(buckets * 2, Walk.PARALLELISM);
        return new Pace(limit, taken + rows, requestSize, ceiling, filters || thinned, round + 1, next);
    }
}
