package dev.dynamogen.internal.write;

import static dev.dynamogen.internal.value.AttributeValues.MODEL;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.UnstorableValues;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.AttributeSchema;
import dev.dynamogen.spi.schema.AttributeSchema.Trait;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.Shape;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The actions that carry the difference between two encoded items into one row, and the guards under which they are
 * right. With no row at hand, the first item stands in for it.
 */
final class RowPatch {
    private static final int PLACES_NAMED = 5;

    final boolean coarse;
    private final Map<String, AttributeValue> before;
    private final Map<String, AttributeValue> after;
    private final Map<String, AttributeValue> row;
    private final boolean versioned;
    private final List<UpdateAction<AttributeValue>> actions = new ArrayList<>();
    private final Set<Condition<AttributeValue>> guards = new LinkedHashSet<>();

    /** The places whose values the change builds on. */
    private final Set<Path> places = new LinkedHashSet<>();

    /**
     * Works out the patch.
     *
     * @param respelled the attributes to write in the type's own spelling, as a change cannot be carried into the row's
     * @param coarse whether to set only top-level attributes, which takes the shortest expressions
     */
    RowPatch(
            ItemSchema schema,
            Map<String, AttributeValue> before,
            Map<String, AttributeValue> after,
            Map<String, AttributeValue> row,
            Set<String> respelled,
            boolean coarse) {
        this.before = before;
        this.after = after;
        this.row = row;
        this.coarse = coarse;
        this.versioned = schema.attributeWith(Trait.VERSION) != null;
        Set<String> changed = ValueMerge.differing(before, after);
        KeyBasis basis = KeyBasis.of(schema, changed);
        // The row may lack a key that the item implies, and an index needs all of its keys.
        basis.keys().stream().filter(after::containsKey).forEach(changed::add);
        for (String name : changed) {
            Path path = Path.of(name);
            if (schema.derivedKey(name) != null || KeyBasis.isSetByEveryWrite(schema, name)) {
                actions.add(set(path, after.get(name)));
            } else if (respelled.contains(name)) {
                watch(path);
                actions.add(set(path, after.get(name)));
            } else if (coarse) {
                merge(path);
            } else {
                descend(path, shapeOf(schema.attribute(name)));
            }
        }
        if (!versioned) {
            basis.sources().forEach(name -> watch(Path.of(name)));
        }
    }

    /** Whether these values are, wherever the change builds on them, as they were read. */
    boolean buildsOn(Map<String, AttributeValue> values) {
        return places.stream().allMatch(place -> ValueMerge.same(MODEL.find(before, place), MODEL.find(values, place)));
    }

    /** The patch as the change that leaves this item. */
    <T> ItemChange<T> change(T item, Function<Map<String, AttributeValue>, @Nullable ItemChange<T>> refit) {
        Condition<AttributeValue> all = Condition.all(List.copyOf(guards));
        String named = places.stream().limit(PLACES_NAMED).map(Path::toString).collect(Collectors.joining(", "))
                + (places.size() > PLACES_NAMED ? " and more" : "");
        return ItemChange.of(item, actions, true)
                .assuming(
                        versioned || all.isAlways()
                                ? WriteCondition.of(all)
                                : WriteCondition.of(all, named + " to be as read"),
                        refit);
    }

    private static Shape shapeOf(@Nullable AttributeSchema member) {
        return member == null ? Shape.ANY : member.shape();
    }

    /** Goes down to the smallest values that differ, and watches the smallest that stand on their own. */
    private void descend(Path path, Shape shape) {
        AttributeValue was = MODEL.find(before, path);
        AttributeValue now = MODEL.find(after, path);
        AttributeValue stored = MODEL.find(row, path);
        if (was == null || now == null || stored == null) {
            merge(path);
        } else if (was.hasM() && now.hasM() && stored.hasM()) {
            descendMap(path, shape, ValueMerge.differing(was.m(), now.m()));
        } else if (!was.hasL() || !stored.hasL() || stored.l().size() != was.l().size()) {
            merge(path);
        } else {
            descendList(path, Objects.requireNonNullElse(shape.element(), Shape.ANY), was.l(), now.l());
        }
    }

    private void descendMap(Path path, Shape shape, Set<String> changed) {
        if (isSetWhole(path, changed.size())) {
            merge(path);
            return;
        } else if (!shape.isDocument() && shape.element() == null) {
            watch(path);
        }
        for (String name : changed) {
            descend(path.field(name), Objects.requireNonNullElse(shape.element(), shapeOf(shape.field(name))));
        }
    }

    /** No condition can guard so many parts. They are still gone through when the row has other changes to keep. */
    private boolean isSetWhole(Path path, int changedParts) {
        return changedParts > Limits.EXPRESSION_OPERATORS
                && ValueMerge.same(MODEL.find(before, path), MODEL.find(row, path));
    }

    private void descendList(Path path, Shape element, List<AttributeValue> was, List<AttributeValue> now) {
        int[] changed = IntStream.range(0, Math.min(was.size(), now.size()))
                .filter(i -> !ValueMerge.same(was.get(i), now.get(i)))
                .toArray();
        if (changed.length > 0
                && now.size() == was.size()
                && !isSetWhole(path, changed.length)
                && ElementOrigins.keepPlaces(was, now)) {
            for (int i : changed) {
                // An element has only its whole value to tell it by.
                watch(path.element(i));
                descend(path.element(i), element);
            }
        } else if (changed.length == 0 && now.size() > was.size()) {
            // An append is right for any list, so a version is all that it needs.
            if (versioned) {
                guards.add(new Condition.HasType<>(path, StoredType.L));
            } else {
                watch(path);
            }
            Operand<AttributeValue> tail =
                    new Operand.Value<>(AttributeValue.fromL(now.subList(was.size(), now.size())));
            actions.add(new UpdateAction.Assign<>(path, new Operand.ListAppend<>(new Operand.Stored<>(path), tail)));
        } else {
            merge(path);
        }
    }

    private void merge(Path path) {
        watch(path);
        actions.add(set(path, ValueMerge.of(MODEL.find(before, path), MODEL.find(after, path), MODEL.find(row, path))));
    }

    /** The action that leaves this value at the path, or for null none. */
    static UpdateAction<AttributeValue> set(Path path, @Nullable AttributeValue value) {
        return value == null ? new UpdateAction.Remove<>(path) : UpdateAction.assign(path, value);
    }

    /** A version vouches for the values, but not for what a map or a list holds besides them. */
    private void watch(Path path) {
        for (Path outer = path; !outer.isTopLevel(); outer = outer.parent()) {
            if (places.contains(outer.parent())) {
                return;
            }
        }
        if (!versioned || !path.isTopLevel() || isContainer(before.get(path.root()))) {
            places.add(path);
            guards.addAll(WriteCondition.holds(path, MODEL.find(row, path)).conjuncts());
        }
    }

    private static boolean isContainer(@Nullable AttributeValue value) {
        return value != null && (value.hasM() || value.hasL() || value.ss().contains(UnstorableValues.MARK));
    }

    /** Whether the action would store the mark of an {@linkplain UnstorableValues unstorable value}. */
    static boolean storesMark(UpdateAction<AttributeValue> action) {
        return action instanceof UpdateAction.Assign<AttributeValue> assign
                && (assign.path().steps().contains(new Path.Field(UnstorableValues.MARK))
                        || isMarked(
                                assign.value() instanceof Operand.ListAppend<AttributeValue> call
                                        ? call.right()
                                        : assign.value()));
    }

    /** A guard that holds a mark fails, and the row that comes back has the text that the mark stands for. */
    boolean wouldStoreMark() {
        return actions.stream().anyMatch(RowPatch::storesMark)
                && guards.stream().flatMap(guard -> guard.operands().stream()).noneMatch(RowPatch::isMarked);
    }

    private static boolean isMarked(Operand<AttributeValue> operand) {
        return operand instanceof Operand.Value<AttributeValue> given && UnstorableValues.isIn(given.value());
    }
}
