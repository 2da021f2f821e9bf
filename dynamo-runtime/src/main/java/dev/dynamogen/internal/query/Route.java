package dev.dynamogen.internal.query;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.Fanout;
import dev.dynamogen.internal.plan.KeyReliance;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.Ordering;
import dev.dynamogen.internal.plan.Plan;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.TypeMarker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A plan as the executor needs it. It never reads the plan's values, so it serves every call that the plan does. */
public final class Route {
    final Plan<AttributeValue> plan;

    /** Whether the sort key is read backwards. */
    final boolean descending;

    /** How many partitions in a row have their rows interleaved by the sort key; 1 for none. */
    final int together;

    /** Whether each such group is a time bucket, which is read when its turn comes. */
    final boolean inBuckets;

    /** How the read relies on the spelling of the sort key, if it does. */
    final @Nullable SortKeySpelling spelling;

    /** The attributes that say where a row is in the target. */
    final List<KeyAttribute> position;

    /** The attributes that the client looks at as they are stored; null when it must have whole stored rows. */
    final @Nullable Set<String> inspected;

    private final List<Path> projection;
    private @Nullable RequestText firstText;

    public Route(QuerySpec<?> spec, Plan<AttributeValue> plan) {
        this.plan = plan;
        ItemSchema schema = spec.type.schema();
        Ordering keyOrder = plan.keyOrder();
        descending = keyOrder == null ? Boolean.TRUE.equals(spec.descending) : keyOrder.descending();
        KeyReliance<AttributeValue> reliance = plan.reliance();
        if (reliance != null && keyOrder == null && spec.descending == null) {
            reliance = reliance.unasked();
        }
        spelling = reliance == null ? null : new SortKeySpelling(spec.type, plan.target(), reliance, descending);

        Fanout fanout = plan.sort().isEmpty() ? plan.fanout() : null;
        inBuckets = fanout != null && fanout.time() != null;

        boolean merges = keyOrder != null
                || (fanout != null && !spec.counts() && !plan.target().sortKey().isEmpty());
        together = merges ? Math.max(1, partitions() / (fanout == null ? 1 : fanout.buckets())) : 1;

        position = new ArrayList<>(schema.table().keys());
        for (KeyAttribute key : plan.target().keys()) {
            if (!schema.table().isKey(key.name())) {
                position.add(key);
            }
        }
        projection = spec.needs == null || plan.fetches() || (spec.counts() && !checks())
                ? List.of()
                : attributes(schema, spec.needs).stream().map(Path::of).toList();
        inspected = needsWholeRows(schema) ? null : attributes(schema, Set.of());
    }

    /** The attributes that hold these members, and those that the client tests, sorts by and goes on from. */
    private Set<String> attributes(ItemSchema schema, Set<String> needs) {
        List<String> members = new ArrayList<>(needs);
        plan.check().forEachPath(path -> members.add(path.root()));
        TypeMarker marker = schema.marker();
        if (marker != null && schema.sharesTable()) {
            members.add(marker.attribute());
        }
        plan.sort().forEach(by -> members.add(by.path().root()));
        Set<String> names = new LinkedHashSet<>();
        members.forEach(
                member -> names.addAll(MemberPaths.sources(schema, plan.target().index(), member)));
        position.forEach(key -> names.add(key.name()));
        return names;
    }

    /** A codec fails on the rows of other types, and only scalars are noted while it reads. */
    private boolean needsWholeRows(ItemSchema schema) {
        for (Path path : plan.check().paths()) {
            AttributeSchema member = schema.attribute(path.root());
            StoredType type = member == null ? null : member.shape().type();
            if (type == null || !(type.isScalar() || type == StoredType.BOOL)) {
                return true;
            }
        }
        return plan.fetches() || (plan.checksType() && schema.marker() == null);
    }

    /** How many queries or scans there are. */
    int partitions() {
        return plan.keys().size();
    }

    /** The most partitions that are open at a time. */
    int lanes() {
        return Math.max(together, Math.min(partitions(), Walk.PARALLELISM));
    }

    /** Whether the rows of several partitions are interleaved. */
    boolean merges() {
        return together > 1;
    }

    /** Whether the client tests rows. */
    boolean checks() {
        return spelling != null || !plan.check().isAlways() || plan.checksType();
    }

    /** How rows are put in the order of their values, if the sort key does not quite give it. */
    @Nullable
    SortKeySpelling runs() {
        return spelling != null && spelling.hasRuns() ? spelling : null;
    }

    /** The key condition of a partition. Time buckets are read in the direction of the rows. */
    Condition<AttributeValue> key(int partition) {
        return plan.keys().get(inBuckets && descending ? partitions() - 1 - partition : partition);
    }

    /** The expressions of a partition's requests. Most plans have only one, so the first are kept. */
    RequestText text(int partition) {
        RequestText text = partition == 0 ? firstText : null;
        text = text != null ? text : RequestText.of(key(partition), plan.filter(), projection);
        if (partition == 0) {
            firstText = text;
        }
        return text;
    }

    /** The start key for reading on after a row. */
    Map<String, AttributeValue> keyOf(Map<String, AttributeValue> row) {
        Map<String, AttributeValue> key = new HashMap<>();
        position.forEach(attribute -> key.put(attribute.name(), row.get(attribute.name())));
        return Collections.unmodifiableMap(key);
    }
}
