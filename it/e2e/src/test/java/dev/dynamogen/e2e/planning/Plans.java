package dev.dynamogen.e2e.planning;

import dev.dynamogen.internal.query.PlanCache;
import java.lang.reflect.Field;

/** Looks at the plans of generated statements. */
final class Plans {
    private Plans() {}

    /** How many times the statement in this constant of a queries class has been planned. */
    static long timesPlanned(Class<?> queries, String constant) throws ReflectiveOperationException {
        Field statement = queries.getDeclaredField(constant);
        statement.setAccessible(true);
        Field plans = statement.getType().getDeclaredField("plans");
        plans.setAccessible(true);
        return ((PlanCache) plans.get(statement.get(null))).timesPlanned();
    }
}
