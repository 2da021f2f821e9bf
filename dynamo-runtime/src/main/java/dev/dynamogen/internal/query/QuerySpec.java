package dev.dynamogen.internal.query;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.ConditionText;
import dev.dynamogen.internal.plan.Ordering;
import dev.dynamogen.internal.plan.Plan;
import dev.dynamogen.internal.plan.Planner;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Session;
import dev.dynamogen.internal.request.StoredRows;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Everything that a query or a bound statement asks for. It is changed only between being copied and being handed out.
 *
 * @param <T> the item type
 */
public final class QuerySpec<T> implements Cloneable {
    public static final long UNLIMITED = Long.MAX_VALUE;

    public final ItemType<T> type;
    final String declaredName;
    public Session session;

    /** The table's deployed name, once the spec is that of one call. */
    String table = "";

    public Condition<AttributeValue> where = Condition.always();
    public List<Ordering> order = List.of();
    List<Path> select = List.of();

    /** The top-level members that its rows must hold: none when they are only counted, and null for whole items. */
    public @Nullable Set<String> needs;

    public List<RelationLoader<T, ?>> relations = List.of();
    public long limit = UNLIMITED;
    /** The {@code Limit} of each request; 0 leaves it to the executor. */
    public int requestSize;

    public @Nullable TableOrIndex target;

    public boolean scan;
    /** Whether a declared statement reads its key backwards, whatever that orders by; null when it asks for no order. */
    public @Nullable Boolean descending;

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

    /** A query for every item of a type, in the table with this declared name. */
    public QuerySpec(Session session, ItemType<T> type, String declaredName) {
        this.session = session;
        this.type = type;
        this.declaredName = declaredName;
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
        copy.session = session.forCall(declaredName);
        copy.table = copy.session.tableName(declaredName);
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
        return new StoredRows(table, type.schema().table(), onUnreadable);
    }

    Key<Object> keyOf(Map<String, AttributeValue> row) {
        return Key.from(type.schema().table(), row);
    }

    /** Has its rows hold these places; with none, whole items. */
    public void select(List<Path> paths) {
        select = paths;
        needs = paths.isEmpty()
                ? null
                : new LinkedHashSet<>(paths.stream().map(Path::root).toList());
    }

    /** Has its rows counted, and gives what makes them for that in place of their own maker. */
    public ItemCodec<?> count(ItemCodec<?> maker) {
        order = cursor == null ? List.of() : order;
        if (onUnreadable != null) {
            // Only decoding a row tells whether the handler takes it.
            return maker;
        }
        // A cursor is a place in the order of its pages, so a count from there must read rows as they did.
        needs = cursor == null
                ? Set.of()
                : Set.of(type.schema().table().partitionKey().name());
        return StoredRows.skipping();
    }

    /** Whether its rows are only counted, in any order. */
    public boolean counts() {
        return needs != null && needs.isEmpty();
    }

    /** The planner, with the values themselves and the present time. */
    public Planner<AttributeValue> planner() {
        return planner(CallValues.of(type, now()));
    }

    /** The same with a view of the values and the time. */
    public Planner<AttributeValue> planner(CallValues values) {
        String expiry = includeExpired ? null : type.schema().table().timeToLive();
        Condition<AttributeValue> live = expiry == null ? Condition.always() : values.live(expiry);
        return new Planner<>(values, where, live, order, needs, consistent, target, scan);
    }

    /** The time that expiry is judged by, which for a table without a time to live never changes. */
    public Instant now() {
        return type.schema().table().timeToLive() == null
                ? Instant.EPOCH
                : session.clock().instant();
    }

    /** Plans the query for running it. A cursor needs the plan that made it. */
    Plan<AttributeValue> plan(boolean inPages) {
        Planner<AttributeValue> planner = planner();
        Plan<AttributeValue> plan = inPages || cursor != null
                ? planner.planForPages()
                : keepsEveryRow ? planner.planForAll() : planner.plan();
        if (plan.scans() && !scan && !plan.keys().isEmpty()) {
            ScanLog.note(this, plan.target());
        }
        return plan;
    }

    /** The condition as it is planned, without what is added for the type and for expiry. */
    Condition<AttributeValue> lowered() {
        return new StoredValues(type).lower(where);
    }

    /** Text that two specs share only when they are the same query with the same parameters. */
    public String identity() {
        return List.of(
                                table,
                                type.schema().typeName(),
                                ConditionText.of(lowered(), ValueText::of),
                                order,
                                select,
                                limit,
                                Boolean.TRUE.equals(descending),
                                includeExpired)
                        .toString()
                + (segment < 0 ? "" : " segment " + segment + " of " + segments);
    }

    /** Makes an operation whose idea of the time, if it needs one, is that of each run. */
    public <R> Operation<R> timely(Supplier<Operation<R>> operation) {
        long second = now().getEpochSecond();
        Operation<R> checked = operation.get();
        return Operation.defer(() -> now().getEpochSecond() == second ? checked : operation.get());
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
