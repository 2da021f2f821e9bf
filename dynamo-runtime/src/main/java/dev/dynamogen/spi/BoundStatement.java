package dev.dynamogen.spi;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.plan.KeyOrder;
import dev.dynamogen.internal.plan.Plan;
import dev.dynamogen.internal.plan.Planner;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.query.CallValues;
import dev.dynamogen.internal.query.Execution;
import dev.dynamogen.internal.query.Pages;
import dev.dynamogen.internal.query.PlanCache;
import dev.dynamogen.internal.query.QuerySpec;
import dev.dynamogen.internal.query.Route;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.result.AsyncItems;
import dev.dynamogen.result.Items;
import dev.dynamogen.result.Page;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * One call of a declared statement, which generated code runs in the statement's shape.
 *
 * @param <T> the item type
 * @param <R> the type of its rows
 */
public final class BoundStatement<T, R> {
    private final KeyStatement<T, R> statement;
    private final QuerySpec<T> declared;
    private final Session session;
    private final QueryOptions options;
    private final List<AttributeValue> values;

    BoundStatement(
            KeyStatement<T, R> statement, QuerySpec<T> declared, QueryOptions options, List<AttributeValue> values) {
        this.statement = statement;
        this.declared = declared;
        this.session = declared.session;
        this.options = options;
        this.values = values;
    }

    /** The same call, for at most this many rows. */
    public BoundStatement<T, R> limit(int rows) {
        QuerySpec<T> limited = declared.copy();
        limited.limit = QuerySpec.limit(rows);
        return new BoundStatement<>(statement, limited, options, values);
    }

    /** The rows, a page at a time as they are consumed. */
    public Items<R> many() {
        return new Items<>(session, declared.timely(() -> rows().chunks()));
    }

    /** The rows of one request. */
    public Page<R> page() {
        return session.run(Pages.withCapacity(rows().onePage()));
    }

    /** The first row. */
    public Optional<R> first() {
        return session.run(rows().first());
    }

    /** The number of rows. */
    public long count() {
        return session.run(counting());
    }

    /** {@link #many} without blocking. */
    public AsyncItems<R> manyAsync() {
        return new AsyncItems<>(session, Operation.defer(() -> rows().chunks()));
    }

    /** {@link #page} without blocking. */
    public CompletableFuture<Page<R>> pageAsync() {
        return session.start(() -> Pages.withCapacity(rows().onePage()));
    }

    /** {@link #first} without blocking. */
    public CompletableFuture<Optional<R>> firstAsync() {
        return session.start(() -> rows().first());
    }

    /** {@link #count} without blocking. */
    public CompletableFuture<Long> countAsync() {
        return session.start(this::counting);
    }

    private Execution<R> rows() {
        return execution(spec(), statement.rows);
    }

    private Operation<Long> counting() {
        QuerySpec<T> spec = spec();
        return execution(spec, spec.count(statement.rows)).count();
    }

    /** All but the condition, which only planning and cursors need. */
    private QuerySpec<T> spec() {
        QuerySpec<T> spec = declared.copy();
        spec.target = options.index() == null
                ? statement.target
                : TableOrIndex.named(spec.type.schema().table(), options.index());
        spec.descending = options.isDescending() != null ? options.isDescending() : statement.descending;
        spec.requestSize = options.pageSize();
        spec.consistent = options.isConsistentRead();
        spec.includeExpired = options.includesExpired();
        spec.startKey = options.startKey();
        spec.cursor = options.cursor();
        spec.readAhead = options.readsAhead();
        spec.onUnreadable = options.unreadableHandler();
        return spec;
    }

    private QuerySpec<T> withCondition(QuerySpec<T> spec, List<AttributeValue> given, CallValues view) {
        QuerySpec<T> whole = spec.copy();
        whole.where = statement.where(given, view);
        return whole;
    }

    private <S> Execution<S> execution(QuerySpec<T> spec, ItemCodec<S> maker) {
        Instant now = spec.now();

        PlanCache.Planned<Route> kept = statement.plans.get(
                Arrays.asList(
                        options.index(), options.isDescending(), spec.consistent, spec.includeExpired, spec.needs),
                spec.type,
                values,
                now,
                (given, view) -> route(withCondition(spec, given, view), view));
        Supplier<String> identity =
                () -> withCondition(spec, values, CallValues.of(spec.type, now)).identity();
        return Execution.of(spec, kept.plan(), kept.values(), maker, identity);
    }

    private Route route(QuerySpec<T> spec, CallValues view) {
        TableOrIndex target = Objects.requireNonNull(spec.target);
        boolean asDeclared = target.equals(statement.target);
        if (asDeclared ? options.isDescending() != null && !target.sortKey().isEmpty() : spec.descending != null) {
            refuse(KeyOrder.objection(spec.type.schema(), target, spec.where));
        }
        Planner<AttributeValue> planner = spec.planner(view);
        Plan<AttributeValue> plan =
                asDeclared && !spec.consistent && !statement.testsDefault ? planner.planAsChecked() : planner.plan();
        if (plan.scans() || (plan.keys().size() > 1 && plan.fanout() == null)) {
            refuse("it does not give the partition key of " + plan.target() + " one value");
        }
        return new Route(spec, plan);
    }

    private void refuse(@Nullable String objection) {
        if (objection != null) {
            throw new IllegalArgumentException(
                    "This statement on " + declared.type.schema().typeName() + " cannot be run that way: " + objection);
        }
    }
}
