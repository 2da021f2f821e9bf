package dev.dynamogen.internal.query;

import dev.dynamogen.internal.plan.ConditionText;
import dev.dynamogen.internal.plan.TableOrIndex;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Refuses a scan that nobody asked for, or warns of it once for each shape of query. It tells no values. */
final class ScanLog {
    /** Conditions can be put together at run time, so there may be no end of shapes. */
    private static final int MOST_SHAPES = 1_000;

    private static final int MOST_CHARACTERS = 500;
    private static final System.Logger LOG = System.getLogger("dev.dynamogen.query");
    private static final Set<String> SEEN = ConcurrentHashMap.newKeySet();

    private ScanLog() {}

    static void note(QuerySpec<?> spec, TableOrIndex target) {
        boolean refused = spec.session.refusesScans();
        if (!refused && SEEN.size() >= MOST_SHAPES) {
            return;
        }
        String condition = ConditionText.shape(spec.type.schema(), spec.lowered());
        String shape = "Scanning " + (target.index() == null ? "" : target + " of ") + "table "
                + spec.table + " for " + spec.type.schema().typeName()
                + (spec.where.isAlways() ? "" : " where " + condition);
        shape = shape.length() > MOST_CHARACTERS ? shape.substring(0, MOST_CHARACTERS) + "..." : shape;
        if (refused) {
            throw new IllegalStateException(
                    shape + " is refused by requireDeliberateScans(): no key serves the query, and explain() says why."
                            + " Give a partition key, or add scan() to the query");
        } else if (SEEN.add(shape)) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    shape + ", as no key serves the query; explain() says why, and scan() makes it deliberate");
        }
    }
}
