package dev.dynamogen.internal.plan.statement;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.plan.AttributeTest;
import dev.dynamogen.internal.plan.KnownValues;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.plan.TemplateText;
import dev.dynamogen.internal.plan.TypeFacts;
import dev.dynamogen.internal.syntax.Positions;
import dev.dynamogen.internal.syntax.Refusal;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeySlot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns tests of the members that keys are built from into tests of those keys.
 *
 * @param <V> the type of the values
 */
final class MemberKeys<V> {
    private final TypeFacts<V> type;
    private final ItemSchema schema;
    private final TableOrIndex source;
    private final Positions positions;

    MemberKeys(TypeFacts<V> type, TableOrIndex source, Positions positions) {
        this.type = type;
        this.schema = type.schema();
        this.source = source;
        this.positions = positions;
    }

    Condition<V> lower(Condition<V> where) {
        // A member that the rows lack can only be tested through its key.
        ItemMatch<V> given =
                ItemMatch.of(where, name -> MemberPaths.isInKey(schema, name) || !source.holds(name), type.values());
        KnownValues<V> pinned = pinned(where);
        Map<String, V> unused = new LinkedHashMap<>(given.key());
        List<Condition<V>> parts = new ArrayList<>();
        List<DerivedKey> open = new ArrayList<>();
        for (KeyAttribute attribute : source.keys()) {
            DerivedKey key = schema.derivedKey(attribute.name());
            if (key != null && !tests(where, key)) {
                List<V> leading = leading(key, pinned);
                key.template().slots().subList(0, leading.size()).stream()
                        .filter(KeySlot::isWhole)
                        .forEach(slot -> unused.remove(slot.attribute()));
                if (leading.size() == key.template().slots().size()) {
                    parts.add(Condition.compare(
                            Path.of(key.attribute()), Comparison.EQ, type.key(key.template(), leading)));
                } else {
                    refuseFanout(key, pinned, where);
                    open.add(key);
                }
            }
        }
        for (Condition<V> part : where.conjuncts()) {
            AttributeTest<V> test = AttributeTest.ofKey(part);
            if (test == null
                    || given.rest().conjuncts().contains(part)
                    || unused.containsKey(test.path().root())) {
                parts.add(onKeys(part));
            }
        }
        open.forEach(key -> parts.add(prefix(key, leading(key, pinned), Condition.all(parts))));
        return Condition.all(parts);
    }

    private KnownValues<V> pinned(Condition<V> where) {
        KnownValues<V> pinned = new KnownValues<>(
                type.values(), ItemMatch.of(where, name -> true, type.values()).key());
        for (Condition<V> part : where.conjuncts()) {
            AttributeTest<V> test = AttributeTest.of(part.subjectFirst());
            if (test != null && test.isEquality() && !test.path().isTopLevel()) {
                pinned.put(test.path(), test.value());
            }
        }
        return pinned;
    }

    /** A statement that lacks only the bucket or the shard of its partition key is meant as a query, but would scan. */
    private void refuseFanout(DerivedKey key, KnownValues<V> pinned, Condition<V> where) {
        List<KeySlot> slots = key.template().slots();
        List<KeySlot> open =
                slots.stream().filter(slot -> pinned.at(slot.path()) == null).toList();
        Optional<Path> tested = where.paths().stream()
                .filter(path -> slots.stream().anyMatch(slot -> slot.path().equals(path)))
                .findFirst();
        if (key.attribute().equals(source.hashKey().name())
                && open.stream().allMatch(KeySlot::spreads)
                && tested.isPresent()) {
            throw Refusal.FANOUT.at(
                    positions.of(tested.get()), key.template(), open.get(0).path());
        }
    }

    private static boolean tests(Condition<?> where, DerivedKey key) {
        return where.paths().stream().anyMatch(path -> path.root().equals(key.attribute()));
    }

    private List<V> leading(DerivedKey key, KnownValues<V> pinned) {
        return key.template().slots().stream()
                .map(slot -> pinned.at(slot.path()))
                .takeWhile(Objects::nonNull)
                .toList();
    }

    /** Leading parts must be tested by their prefix. The bare text before the first part only narrows a read by key. */
    private Condition<V> prefix(DerivedKey key, List<V> leading, Condition<V> others) {
        boolean narrows = !key.template().literals().get(0).isEmpty()
                && !key.attribute().equals(source.hashKey().name())
                && !tests(others, key);
        return leading.isEmpty() && !narrows
                ? Condition.always()
                : Condition.beginsWith(Path.of(key.attribute()), type.key(key.template(), leading));
    }

    private Condition<V> onKeys(Condition<V> condition) {
        return condition.mapTests(
                true,
                (test, positive) -> test.paths().stream()
                        .filter(path -> MemberPaths.isInKey(schema, path.root()))
                        .findFirst()
                        .map(member -> onKey(test, member))
                        .orElse(test));
    }

    /** A key that holds nothing but the member can be tested in its place. */
    private Condition<V> onKey(Condition<V> condition, Path member) {
        AttributeTest<V> asKey = AttributeTest.ofKey(condition);
        AttributeTest<V> test = asKey != null ? asKey : AttributeTest.of(condition);
        DerivedKey key = soleKey(member.root(), asKey != null && !asKey.isEquality());
        if (key == null
                || test == null
                || test.isPrefix()
                || test.values().isEmpty()
                || condition instanceof Condition.Contains<V>) {
            throw Refusal.ONLY_IN_KEYS.at(positions.of(member), member);
        }
        return test.condition().movedTo(Path.of(key.attribute()), part -> type.key(key.template(), List.of(part)));
    }

    /** The key of the source, or else of the table, whose only part is the member; if asked, one in the member's order. */
    @Nullable
    DerivedKey soleKey(String member, boolean ordered) {
        return Stream.concat(source.keys().stream(), source.table().keys().stream())
                .map(attribute -> schema.derivedKey(attribute.name()))
                .filter(key -> key != null && key.template().slots().size() == 1 && key.holds(member))
                .filter(key -> !ordered || TemplateText.keepsOrder(schema, key.template(), 0))
                .findFirst()
                .orElse(null);
    }
}
