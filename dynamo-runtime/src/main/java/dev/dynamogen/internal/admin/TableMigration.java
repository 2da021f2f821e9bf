package dev.dynamogen.internal.admin;

import dev.dynamogen.admin.Difference;
import dev.dynamogen.admin.Difference.Kind;
import dev.dynamogen.admin.SchemaMismatchException;
import dev.dynamogen.admin.SchemaPlan;
import dev.dynamogen.internal.request.Call;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.schema.TableDefinition;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.LimitExceededException;
import software.amazon.awssdk.services.dynamodb.model.ResourceInUseException;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;

/**
 * Brings one table to its definition. Each round looks at the live table and then waits or makes one change, so it does
 * not matter who made the changes before it, or whether another process is making the same ones.
 */
public final class TableMigration {
    private static final Duration CREATION_TIMEOUT = Duration.ofMinutes(10);

    /** How long a change may be turned away as ill-timed, or stay unseen after it was accepted. */
    private static final Duration CHANGE_SHOWS_WITHIN = Duration.ofMinutes(2);

    private final TableDefinition table;

    /** Whether it leaves the indexes of a table that exists as they are, and waits only until that serves requests. */
    private final boolean onlyCreates;

    private final Duration timeout;
    private final Consumer<String> progress;
    private final TablePolling waiting;
    private @Nullable Difference attempted;
    private Duration attemptedAt = Duration.ZERO;
    private @Nullable DynamoDbException refusal;

    private TableMigration(TableDefinition table, boolean onlyCreates, Duration timeout, Consumer<String> progress) {
        this.table = table;
        this.onlyCreates = onlyCreates;
        this.timeout = timeout;
        this.progress = line -> progress.accept(table.name() + ": " + line);
        this.waiting = new TablePolling(this.progress);
    }

    /** The migration of a table under its deployed name. It gives the differences that it leaves. */
    public static Operation<List<Difference>> of(TableDefinition table, Duration timeout, Consumer<String> progress) {
        return Operation.defer(() -> new TableMigration(table, false, timeout, progress).round());
    }

    /** Creates the table, whose definition has the deployed name, unless it exists. */
    public static Operation<?> create(TableDefinition table) {
        return new TableMigration(table, true, CREATION_TIMEOUT, line -> {})
                .round()
                .map(left -> {
                    if (left.stream().anyMatch(TableMigration::rulesOutChanges)) {
                        throw new SchemaMismatchException(
                                "Table " + table.name() + " exists, and cannot hold this type", new SchemaPlan(left));
                    }
                    return left;
                });
    }

    static boolean rulesOutChanges(Difference difference) {
        return difference.kind() == Kind.OTHER_KEY || difference.kind() == Kind.UNUSABLE;
    }

    private Operation<List<Difference>> round() {
        return LiveTable.read(table.name(), !onlyCreates || table.timeToLive() != null)
                .then(this::decide);
    }

    private Operation<List<Difference>> decide(Optional<LiveTable> live) {
        SchemaPlan left = new SchemaPlan(TableComparison.of(table, live));
        boolean usable = live.filter(LiveTable::isUsable).isPresent();
        List<Difference> steps =
                left.steps().stream().filter(step -> isInReach(step, usable)).toList();
        if (steps.isEmpty()) {
            if (attempted != null || waiting.hasWaited()) {
                progress.accept("ready");
            }
            return Operation.done(left.differences());
        }
        Difference step = steps.get(0);
        if (step.kind() == Kind.NOT_ACTIVE) {
            return waitFor(step.detail(), left);
        } else if (step.kind() == Kind.MISSING_INDEX && live.orElseThrow().isBusy()) {
            return waitFor("another change to the table is under way", left);
        } else if (step.equals(attempted)) {
            return stillThere(step, live, left);
        }
        attempted = step;
        attemptedAt = waiting.elapsed();
        progress.accept(
                switch (step.kind()) {
                    case MISSING_TABLE -> "creating the table";
                    case MISSING_INDEX -> "adding index " + step.index();
                    default -> "enabling time to live on " + table.timeToLive();
                });
        return send(step, live).then(sent -> round());
    }

    private boolean isInReach(Difference step, boolean usable) {
        return !onlyCreates
                || switch (step.kind()) {
                    case MISSING_INDEX -> false;
                    case NOT_ACTIVE ->
                        !usable
                                || (step.index() != null
                                        && attempted != null
                                        && attempted.kind() == Kind.MISSING_TABLE);
                    default -> true;
                };
    }

    /** A refusal counts only when the next round still finds the difference: a rival may have made the change first. */
    private Operation<Boolean> send(Difference step, Optional<LiveTable> live) {
        refusal = null;
        DynamoDbRequest request = switch (step.kind()) {
            case MISSING_TABLE -> TableRequests.create(table);
            case MISSING_INDEX ->
                TableRequests.addIndex(table, Objects.requireNonNull(step.index()), live.orElseThrow());
            default -> TableRequests.enableTimeToLive(table);
        };
        return Operation.send(Call.of(request)).map(reply -> true).recover(DynamoDbException.class, refused -> {
            refusal = refused;
            return Operation.done(false);
        });
    }

    /** {@code DescribeTable} is eventually consistent, so an accepted change, even a new table, may not show at once. */
    private Operation<List<Difference>> stillThere(Difference step, Optional<LiveTable> live, SchemaPlan left) {
        boolean late = waiting.elapsed().minus(attemptedAt).compareTo(CHANGE_SHOWS_WITHIN) > 0 || isTimeUp();
        if (refusal == null) {
            if (late) {
                throw new SchemaMismatchException(
                        "The server accepted a change to " + table.name() + ", but does not show it", left);
            }
            return waitFor("the change does not show yet", left);
        } else if (late || !isIllTimed(refusal)) {
            throw refusal;
        }
        return waiting.pause("DynamoDB takes no change now")
                .then(waited -> send(step, live))
                .then(sent -> round());
    }

    private static boolean isIllTimed(DynamoDbException refusal) {
        return refusal instanceof ResourceInUseException
                || refusal instanceof LimitExceededException
                || refusal instanceof ResourceNotFoundException;
    }

    private Operation<List<Difference>> waitFor(String reason, SchemaPlan left) {
        if (isTimeUp()) {
            throw new SchemaMismatchException(
                    "Gave up waiting for " + table.name() + " after " + TablePolling.words(timeout) + ", because "
                            + reason + ". DynamoDB finishes what it has begun, and another run does the rest",
                    left);
        }
        return waiting.pause(reason).then(waited -> round());
    }

    private boolean isTimeUp() {
        return waiting.elapsed().compareTo(timeout) > 0;
    }
}
