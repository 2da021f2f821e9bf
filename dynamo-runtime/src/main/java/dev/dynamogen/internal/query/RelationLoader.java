package dev.dynamogen.internal.query;

import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.plan.Plan;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Flights;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.internal.request.Traffic;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.spi.Link;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Loads one relation for a stretch of items. Each distinct reference is planned like any query: whole primary keys are
 * read in batches, and the rest by queries side by side.
 *
 * @param with gives an item its related items
 * @param <T> the type that declares the relation
 * @param <R> the related type
 */
public record RelationLoader<T, R>(
        String name, Supplier<ItemType<R>> other, List<Link<T>> links, BiFunction<T, List<R>, T> with) {
    /** The query of the related type for one call of the owner's. */
    QuerySpec<R> query(QuerySpec<T> owner) {
        // Types that share a table by default share it under another declared name too.
        String own = other.get().schema().table().name();
        String declaredName = own.equals(owner.type.schema().table().name()) ? owner.declaredName : own;
        QuerySpec<R> query = new QuerySpec<>(owner.session, other.get(), declaredName).forCall();
        query.includeExpired = owner.includeExpired;
        return query;
    }

    Operation<List<T>> load(List<T> items, RelationRun<T> run) {
        List<List<Condition<AttributeValue>>> references =
                items.stream().map(this::references).toList();
        return find(references.stream().flatMap(List::stream).distinct().toList(), run)
                .map(found -> {
                    List<T> loaded = new ArrayList<>(items.size());
                    for (int i = 0; i < items.size(); i++) {
                        List<R> related = references.get(i).stream()
                                .flatMap(reference -> found.getOrDefault(reference, List.of()).stream())
                                .toList();
                        loaded.add(with.apply(items.get(i), related));
                    }
                    return Collections.unmodifiableList(loaded);
                });
    }

    List<Condition<AttributeValue>> references(T item) {
        List<Condition<AttributeValue>> references = List.of(Condition.always());
        for (Link<T> link : links) {
            List<Condition<AttributeValue>> tests = link.tests(item);
            references = references.stream()
                    .flatMap(reference -> tests.stream().map(reference::and))
                    .toList();
        }
        return references;
    }

    private Operation<Map<Condition<AttributeValue>, List<R>>> find(
            List<Condition<AttributeValue>> references, RelationRun<T> run) {
        QuerySpec<R> base = query(run.owner);
        base.onUnreadable = run.handler();
        ItemCodec<R> maker = run.maker(base.type.codec());
        Map<Condition<AttributeValue>, List<R>> found = new ConcurrentHashMap<>();
        Map<Condition<AttributeValue>, Plan<AttributeValue>> byKey = new LinkedHashMap<>();
        List<Operation<Boolean>> reads = new ArrayList<>();
        for (Condition<AttributeValue> reference : references) {
            QuerySpec<R> spec = base.copy();
            spec.where = reference;
            Plan<AttributeValue> plan = spec.planner().planForGet();
            if (plan.scans()) {
                throw new IllegalStateException("Loading the relation " + name + " would scan a table for each item:\n"
                        + String.join("\n", spec.planner().explain()));
            } else if (plan.wholeKey() && !plan.keys().isEmpty()) {
                byKey.put(reference, plan);
            } else {
                spec.consistent = run.owner.consistent && !plan.target().isGlobal();
                run.hasQueried = true;
                reads.add(Chunk.toList(new QueryReads<>(spec, maker, null).read(plan))
                        .map(rows -> found.put(reference, rows) == null));
            }
        }
        if (!byKey.isEmpty()) {
            base.consistent = run.owner.consistent;
            List<Key<Object>> keys =
                    byKey.values().stream().map(RelationLoader::key).toList();
            reads.add(BatchReader.fetch(base, keys).map(items -> {
                byKey.forEach(
                        (reference, plan) -> found.put(reference, matching(base, plan, maker, items.get(key(plan)))));
                return true;
            }));
        }
        return Flights.all(base.table, Traffic.Load.PAGES, reads).map(done -> found);
    }

    private List<R> matching(
            QuerySpec<R> spec,
            Plan<AttributeValue> plan,
            ItemCodec<R> maker,
            @Nullable Map<String, AttributeValue> item) {
        Object attempt = item == null
                ? null
                : spec.rows().attemptIf(new RowTests(spec.type).of(plan.condition()), maker::decode, item);
        return attempt == null ? List.of() : spec.rows().readable(List.of(attempt));
    }

    private static Key<Object> key(Plan<AttributeValue> plan) {
        return Key.of(BatchReader.fixedBy(plan.keys().get(0)));
    }
}
