package dev.dynamogen.internal.query;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.item.Expiry;
import dev.dynamogen.internal.plan.ConditionText;
import dev.dynamogen.internal.plan.Lowering;
import dev.dynamogen.internal.plan.Ordering;
import dev.dynamogen.internal.plan.Plan;
import dev.dynamogen.internal.plan.PlanValues;
import dev.dynamogen.internal.plan.Planner;
import dev.dynamogen.internal.plan.QueryShape;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.spi.Relation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Everything that a query or a bound statement asks for. It is changed only between being copied and being handed out.
 *
 * @param <T> the item type
 */
public final class QuerySpec<T> implements Cloneable {
    public static final long UNLIMITED = Long.MAX_VALUE;

    public QuerySource<T> source;
    public Condition<AttributeValue> where = Condition.always();
    public List<Ordering> order = List.of();
    public List<Path> select = List.of();
    public List<Relation<T>> relations = List.of();
    public long limit = UNLIMITED;
    /** The {@code Limit} of each request; 0 leaves it to the executor. */
    public int requestSize;

    public @Nullable TableOrIndex target;

    public boolean scan;
    /** Whether the key is read backwards, whatever that orders by. */
    public boolean backwards;

    /** Whether a declared statement asks for the order of its key, one way or the other. */
    public boolean directed;

    public boolean consistent;
    public boolean includeExpired;

    /** Whether a delete that was sent again is counted by its last reply alone. */
    public boolean atLeastOnce;

    public @Nullable String cursor;

    public @Nullable Map<String, AttributeValue> startKey;

    /** Whether the caller keeps every row that matches, so that holding fewer at a time saves nothing. */
    boolean keepsEveryRow;

    /** Takes the rows that cannot be read; null to throw. */
    public @Nullable Consumer<? super MappingException> onUnreadable;

    /** How many segments a scan is split into, and which of them is read; -1 for all of them at once. */
    public int segments = 1;

    public int segment = -1;
    public boolean readAhead;
    public @Nullable LongConsumer progress;

    public QuerySpec(QuerySource<T> source) {
        this.source = source;
    }

    @SuppressWarnings("unchecked") // A clone is of this type.
    public QuerySpec<T> copy() {
        try {
            return (QuerySpec<T>) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** A copy for one call, with the table's name as it is now. */
    public QuerySpec<T> forCall() {
        QuerySpec<T> copy = copy();
        copy.source = source.forCall();
        return copy;
    }

    /** Whether it reads several segments at once, if it scans. */
    boolean isParallel() {
        return segments > 1 && segment < 0;
    }

    void refusePagesOfSegments() {
        if (isParallel()) {
            throw new IllegalArgumentException(
                    "A parallel scan gives its rows in no fixed order, so it has no pages or cursors; leave out parallel(n), or page through one segment(i, n)");
        }
    }

    StoredRows rows() {
        return new StoredRows(source.deployedName(), source.schema().table(), onUnreadable);
    }

    /** The top-level members that are selected; null for whole items. */
    public @Nullable Set<String> selected() {
        return select.isEmpty()
                ? null
                : select.stream().map(Path::root).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The planner for rows that hold these members, or for null whole items. */
    public Planner<AttributeValue> planner(@Nullable Set<String> needs) {
        return planner(
                needs,
                new StoredValues(source.type()),
                expiry -> Expiry.due(expiry, source.session().clock().instant()).negate());
    }

    /** The same with a view of the values, and the test that the time to live in a given attribute has not ended. */
    public Planner<AttributeValue> planner(
            @Nullable Set<String> needs,
            PlanValues<AttributeValue> values,
            Function<String, Condition<AttributeValue>> unexpired) {
        String expiry = includeExpired ? null : source.schema().table().timeToLive();
        Condition<AttributeValue> live = expiry == null ? Condition.always() : unexpired.apply(expiry);
        return new Planner<>(new QueryShape<>(where, live, order, needs, consistent, target, scan), values);
    }

    /** The plan for such rows. A cursor needs the plan that made it. */
    Plan<AttributeValue> plan(@Nullable Set<String> needs) {
        Planner<AttributeValue> planner = planner(needs);
        return cursor != null ? planner.planForPages() : keepsEveryRow ? planner.planForAll() : planner.plan();
    }

    /** The condition as it is planned, without what is added for the type and for expiry. */
    Condition<AttributeValue> lowered() {
        return new Lowering<>(new StoredValues(source.type())).lower(where);
    }

    /** Text that two specs share only when they are the same query with the same parameters. */
    public String identity() {
        return List.of(
                                source.deployedName(),
                                source.schema().typeName(),
                                ConditionText.of(lowered(), ValueText::of),
                                order,
                                select,
                                limit,
                                backwards,
                                includeExpired)
                        .toString()
                + (segment < 0 ? "" : " segment " + segment + " of " + segments);
    }

    /** Makes an operation whose idea of the time, if it needs one, is that of each run. */
    public <R> Operation<R> timely(Supplier<Operation<R>> operation) {
        Operation<R> checked = operation.get();
        return source.schema().table().timeToLive() == null ? checked : Operation.defer(operation);
    }

    public static int positive(String what, int value) {
        if (value < 1) {
            throw new IllegalArgumentException(what + " must be at least 1, but is " + value);
        }
        return value;
    }

    public static long limit(int rows) {
        if (rows < 0) {
            throw new IllegalArgumentException("A limit cannot be negative, but is " + rows);
        }
        return rows;
    }
}
