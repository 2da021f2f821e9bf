package dev.dynamogen.plugin.mojo;

import dev.dynamogen.admin.Difference;
import dev.dynamogen.admin.Schema;
import dev.dynamogen.admin.SchemaPlan;
import java.time.Duration;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Prints its target and plan. With {@code -Ddynamo.apply} it then creates tables, adds global indexes, enables time to
 * live, and waits until they are active. It never deletes.
 */
@Mojo(name = "migrate", threadSafe = true)
public final class MigrateMojo extends SchemaMojo {
    /** Makes the changes. Without it the goal only prints them. */
    @Parameter(property = "dynamo.apply", defaultValue = "false")
    private boolean apply;

    /** How many minutes to wait for each table. A second run goes on where this one gave up. */
    @Parameter(property = "dynamo.timeoutMinutes", defaultValue = "720")
    private int timeoutMinutes;

    @Override
    void execute(Schema schema) {
        Schema bounded = schema.timeout(Duration.ofMinutes(timeoutMinutes));
        SchemaPlan plan = bounded.plan();
        for (Difference difference : plan.differences()) {
            if (difference.remedy() == Difference.Remedy.MIGRATE) {
                getLog().info("Plan: " + difference);
            } else {
                getLog().warn(difference.toString());
            }
        }
        if (plan.isUpToDate()) {
            getLog().info("The tables have all that is declared; there is nothing to do");
        } else if (apply) {
            bounded.migrate();
            getLog().info("The tables have all that is declared");
        } else {
            getLog().info("Nothing was changed"
                    + (plan.steps().isEmpty() ? "" : "; add -Ddynamo.apply to carry out the plan"));
        }
    }
}
