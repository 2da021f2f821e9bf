package dev.dynamogen.internal.write;

import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.Place;
import dev.dynamogen.spi.schema.NumberRange;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Gives the actions of an update the conditions under which their result is right and can be read.
 *
 * <p>No expression works both on a value and on a {@code NULL} or a missing map. So an update first takes the usual form
 * for granted, and when that is false it is fitted to the item that DynamoDB returned: each such gap is set to the value
 * that the actions inside it give.
 */
public final class GuardedUpdate {
    private static final AttributeValue NO_ENTRIES = AttributeValue.fromM(Map.of());

    private final MemberPlaces members;
    private final @Nullable Map<String, AttributeValue> seen;
    private final List<UpdateAction<AttributeValue>> actions = new ArrayList<>();
    private final Map<Path, @Nullable AttributeValue> gaps = new LinkedHashMap<>();
    private final List<WriteCondition> guards = new ArrayList<>();

    private GuardedUpdate(MemberPlaces members, @Nullable Map<String, AttributeValue> seen) {
        this.members = members;
        this.seen = seen;
    }

    /** An update of an item of this type, or for null of raw attributes, which is sent as it is. */
    public static <T> ItemChange<T> of(@Nullable ItemType<T> type, List<UpdateAction<AttributeValue>> given) {
        return of(type, given, null);
    }

    /** The same for the stored row, if that has been seen. */
    static <T> ItemChange<T> of(
            @Nullable ItemType<T> type,
            List<UpdateAction<AttributeValue>> given,
            @Nullable Map<String, AttributeValue> seen) {
        GuardedUpdate update = new GuardedUpdate(new MemberPlaces(type), seen);
        boolean once = false;
        for (UpdateAction<AttributeValue> action : given) {
            update.add(action);
            once |= !isRepeatable(action) && !update.members.isVersion(action.path());
        }
        update.gaps.forEach((gap, value) -> update.actions.add(RowPatch.set(gap, value)));
        return ItemChange.<T>of(null, update.actions, once)
                .assuming(WriteCondition.all(update.guards), row -> of(type, given, row));
    }

    /** Whether making it twice leaves what making it once does. */
    private static boolean isRepeatable(UpdateAction<AttributeValue> action) {
        List<Path.Step> steps = action.path().steps();
        // Removing an element moves the later ones up, and setting one past the end appends it.
        if (!steps.isEmpty()
                && steps.get(steps.size() - 1) instanceof Path.Element at
                && (at.index() > 0 || action instanceof UpdateAction.Remove)) {
            return false;
        } else if (action instanceof UpdateAction.Assign<AttributeValue> assign) {
            Operand<AttributeValue> value = assign.value();
            return (value instanceof Operand.IfNotExists<AttributeValue> call
                                    && call.path().equals(action.path())
                            ? call.fallback()
                            : value)
                    instanceof Operand.Value;
        }
        return !(action instanceof UpdateAction.Add<AttributeValue> add
                && add.value().n() != null);
    }

    /** Guards each map that the action reaches into, the value that it builds on, and its result. */
    private void add(UpdateAction<AttributeValue> action) {
        List<Path.Step> steps = action.path().steps();
        for (int depth = 0; depth <= steps.size(); depth++) {
            Path path = new Path(action.path().root(), steps.subList(0, depth));
            boolean own = depth == steps.size();
            Place<?> place = own && !buildsOnItself(action) ? null : members.at(path);
            if (place == null || place.isRequired() || !(own || place.isMap())) {
                continue;
            }
            AttributeValue stored = seen == null ? null : AttributeValues.MODEL.find(seen, path);
            boolean lacking = stored == null ? seen != null && !own : stored.nul() != null;
            if (lacking && fill(path, stored, action)) {
                return;
            }
            guards.add(
                    own
                            ? WriteCondition.of(new Condition.HasType<AttributeValue>(path, StoredType.NULL).negate())
                            : WriteCondition.of(new Condition.HasType<>(path, StoredType.M), path + " to be a map"));
        }
        UpdateAction<AttributeValue> sent = withStarts(action);
        guards.add(ReadableResults.guard(members, sent));
        actions.add(sent);
    }

    private static boolean buildsOnItself(UpdateAction<AttributeValue> action) {
        if (!(action instanceof UpdateAction.Assign<AttributeValue> assign)) {
            return !(action instanceof UpdateAction.Remove);
        }
        List<Path> read = new ArrayList<>(1);
        assign.value().forEachPath(read::add);
        return read.contains(action.path());
    }

    /** Puts the action's result into the value for the gap, unless that result does not follow from the action alone. */
    private boolean fill(Path gap, @Nullable AttributeValue stored, UpdateAction<AttributeValue> action) {
        for (Path path = action.path(); !path.equals(gap); ) {
            path = path.parent();
            Place<?> place = members.at(path);
            if (place == null
                    || !place.isMap()
                    || (path.equals(gap) && !NO_ENTRIES.equals(place.startingFrom(stored, NO_ENTRIES)))) {
                return false;
            }
        }
        AttributeValue result =
                new ActionResults(members, path -> path.equals(action.path()) ? SdkValues.NULL : null).of(action);
        boolean unknown = result == null && MemberPlaces.assigned(action) != null;
        if (unknown || isOutOfRange(action.path(), result)) {
            return false;
        }
        List<Path.Step> steps = action.path().steps();
        AttributeValue value = gaps.getOrDefault(gap, stored);
        gaps.put(
                gap,
                result == null
                        ? value
                        : AttributeValues.MODEL.put(
                                value, steps.subList(gap.steps().size(), steps.size()), result));
        guards.add(WriteCondition.of(
                stored == null ? new Condition.Exists<>(gap, false) : new Condition.HasType<>(gap, StoredType.NULL)));
        return true;
    }

    private boolean isOutOfRange(Path path, @Nullable AttributeValue value) {
        NumberRange range = members.range(path);
        return range != null && value != null && value.n() != null && !range.holds(new BigDecimal(value.n()));
    }

    /** The action, where an absent number or list counts as what it reads as, or else as zero or empty. */
    private UpdateAction<AttributeValue> withStarts(UpdateAction<AttributeValue> action) {
        Operand<AttributeValue> value = MemberPlaces.assigned(action);
        return value == null || members.at(action.path()) == null
                ? action
                : new UpdateAction.Assign<>(action.path(), withStarts(value, null));
    }

    private Operand<AttributeValue> withStarts(Operand<AttributeValue> operand, @Nullable AttributeValue neutral) {
        if (operand instanceof Operand.Arithmetic<AttributeValue> sum) {
            return new Operand.Arithmetic<>(
                    withStarts(sum.left(), ActionResults.ZERO),
                    sum.subtract(),
                    withStarts(sum.right(), ActionResults.ZERO));
        } else if (operand instanceof Operand.ListAppend<AttributeValue> call) {
            return new Operand.ListAppend<>(
                    withStarts(call.left(), ActionResults.NO_ELEMENTS),
                    withStarts(call.right(), ActionResults.NO_ELEMENTS));
        }
        if (neutral == null || !(operand instanceof Operand.Stored<AttributeValue> stored)) {
            return operand;
        }
        Place<?> place = members.at(stored.path());
        AttributeValue start = place == null ? null : place.startingFrom(null, neutral);
        if (place != null && start == null) {
            guards.add(WriteCondition.of(
                    new Condition.Exists<>(stored.path(), true),
                    stored.path() + " to be stored, as its initial value is not known"));
        }
        return start == null ? operand : new Operand.IfNotExists<>(stored.path(), new Operand.Value<>(start));
    }
}
