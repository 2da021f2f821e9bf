package dev.dynamogen.query;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.attribute.Sort;
import dev.dynamogen.attribute.Where;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.attribute.NamedConditions;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.query.QuerySpec;
import dev.dynamogen.internal.query.RelationLoader;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.spi.Internals;
import dev.dynamogen.spi.Relation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps that build a query. Each gives a new query and leaves this one as it is, so queries can be kept and shared.
 *
 * @param <T> the item type
 * @param <Q> the type of this query
 */
abstract class QueryBuilder<T, Q> {
    final QuerySpec<T> spec;
    private final Function<QuerySpec<T>, Q> kind;

    QueryBuilder(QuerySpec<T> spec, Function<QuerySpec<T>, Q> kind) {
        this.spec = spec;
        this.kind = kind;
    }

    private Q changed(Consumer<QuerySpec<T>> change) {
        QuerySpec<T> next = spec.copy();
        change.accept(next);
        return kind.apply(next);
    }

    /** Only the rows that also meet the condition. */
    public Q where(Where<T> condition) {
        return changed(next ->
                next.where = spec.where.isAlways() ? Internals.of(condition) : spec.where.and(Internals.of(condition)));
    }

    /**
     * The same, for a name that arrives at run time.
     *
     * @param attribute a stored or Java name, or a path such as {@code lines[2].price}
     * @param operator {@code =}, {@code !=}, {@code <}, {@code <=}, {@code >}, {@code >=}, {@code begins_with}, {@code
     *     contains}, or with a collection {@code in} or {@code between}
     * @param value of the attribute's Java type, or its stored text or number
     * @throws IllegalArgumentException when the three do not fit the type or one another
     */
    public Q where(String attribute, String operator, @Nullable Object value) {
        return where(NamedConditions.where(named(attribute), operator, value));
    }

    /**
     * In this order, after any that was given before. An order that no index gives is made in memory.
     *
     * <p>Strings are ordered by their UTF-8 bytes.
     */
    public Q orderBy(Sort<T> sort) {
        return changed(next -> next.order = Stream.concat(spec.order.stream(), Stream.of(Internals.of(sort)))
                .toList());
    }

    /**
     * The same, for a name that arrives at run time.
     *
     * @param direction {@code asc} or {@code desc}
     */
    public Q orderBy(String attribute, String direction) {
        return orderBy(NamedConditions.sort(named(attribute), direction));
    }

    /** At most this many matching rows, across all requests and pages. */
    public Q limit(int rows) {
        return changed(next -> next.limit = QuerySpec.limit(rows));
    }

    /**
     * Has each request read at most this many items, which never changes the rows.
     *
     * <p>Without it, a query with a limit asks for just what it needs. When a filter may drop rows, it starts small and
     * reads four times as much with each further request.
     */
    public Q requestSize(int items) {
        return changed(next -> next.requestSize = QuerySpec.positive("A request's size", items));
    }

    /**
     * Reads this index, or for an empty name the table. Running the query is refused if the index could lack a
     * matching row.
     */
    public Q useIndex(String name) {
        return changed(
                next -> next.target = TableOrIndex.named(spec.type.schema().table(), name));
    }

    /** Scans the table, or the index that {@link #useIndex} names, and logs no warning. */
    public Q scan() {
        return changed(next -> next.scan = true);
    }

    /**
     * Reads so many segments at once if the query scans, as far as the {@code Dynamo} object's concurrency allows. Rows then come in no
     * fixed order unless {@code orderBy} sorts them in memory, and {@code page} is refused.
     *
     * <p>Cursors are refused too.
     */
    public final Q parallel(int segments) {
        return segmented(-1, segments);
    }

    /** Scans only one of {@code total} segments, numbered from 0, so that several machines can share a scan. */
    public final Q segment(int number, int total) {
        if (number < 0 || number >= total) {
            throw new IllegalArgumentException(
                    "Segments are numbered from 0 to " + (total - 1) + ", so there is no segment " + number);
        }
        return segmented(number, total);
    }

    private Q segmented(int number, int total) {
        if (total < 1 || total > Limits.SCAN_SEGMENTS) {
            throw new IllegalArgumentException("A scan has 1 to " + Limits.SCAN_SEGMENTS + " segments, not " + total);
        } else if (spec.segments > 1 && (number < 0) != (spec.segment < 0)) {
            throw new IllegalArgumentException(
                    "A query takes parallel(n) or segment(i, n), but not both; to do both, give each machine several segments");
        }
        return changed(next -> {
            next.segment = number;
            next.segments = total;
            next.scan |= number >= 0;
        });
    }

    /** Fetches the next page while the caller works on this one. A read that stops early may have read one page too many. */
    public final Q readAhead() {
        return changed(next -> next.readAhead = true);
    }

    /** Tells the listener after each reply how many rows have been read, counted or deleted so far. */
    public final Q onProgress(LongConsumer listener) {
        return changed(next -> next.progress = Objects.requireNonNull(listener, "listener"));
    }

    /** Sees every write that finished before the read, which rules out global indexes. */
    public Q consistentRead() {
        return changed(next -> next.consistent = true);
    }

    /** Also gives the items whose time to live has ended, and that DynamoDB has not deleted yet. */
    public Q includeExpired() {
        return changed(next -> next.includeExpired = true);
    }

    /**
     * Gives each row that cannot be decoded to the handler, and goes on as if it had not matched. One run of the query
     * never calls the handler from two threads at a time, and ends with whatever the handler throws.
     */
    public Q onUnreadable(Consumer<? super MappingException> handler) {
        return changed(next -> next.onUnreadable = Objects.requireNonNull(handler, "handler"));
    }

    /**
     * Goes on after the page that gave the cursor, or with null from the start. Running the query throws {@link
     * InvalidCursorException}, before any request, unless the same query with the same parameters made the cursor.
     */
    public Q after(@Nullable String cursor) {
        return changed(next -> next.cursor = cursor);
    }

    /** The index that the query reads; empty for the table. */
    public Optional<String> selectedIndex() {
        return Optional.ofNullable(spec.planner().plan().index());
    }

    /** The plan as text, then the table and every index with its score and why it lost. */
    public String explain() {
        return String.join("\n", spec.planner().explain());
    }

    final Attr<T, ?> named(String attribute) {
        return NamedConditions.find(spec.type.attributes(), attribute);
    }

    final QuerySpec<T> selecting(List<? extends Attr<T, ?>> attributes) {
        if (attributes.isEmpty() || !spec.relations.isEmpty()) {
            throw new IllegalArgumentException(
                    attributes.isEmpty()
                            ? "select needs at least one attribute"
                            : "A partial row cannot hold relations; leave out with(...) or select(...)");
        }
        QuerySpec<T> next = spec.copy();
        next.select(attributes.stream()
                .map(attribute -> Internals.of(attribute).path())
                .distinct()
                .toList());
        return next;
    }

    final Q loading(List<Relation<T>> relations) {
        return changed(next -> next.relations = Stream.concat(
                        spec.relations.stream(), relations.stream().<RelationLoader<T, ?>>map(Internals::of))
                .distinct()
                .toList());
    }
}
