package dev.dynamogen.internal.write;

import static dev.dynamogen.internal.value.SdkValues.NULL;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.query.KeyMembers;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.spi.Internals;
import dev.dynamogen.spi.Place;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Works out in the client what update actions leave.
 *
 * @param stored gives what the item has at a path: {@code NULL} for nothing, and null when that is not known
 */
record ActionResults(MemberPlaces members, Function<Path, @Nullable AttributeValue> stored) {
    static final AttributeValue ZERO = AttributeValue.fromN("0");
    static final AttributeValue NO_ELEMENTS = AttributeValue.fromL(List.of());

    /**
     * The value of each member of the row after the actions, less those that only DynamoDB works out. The elements of a
     * list are left as they were, since no key is built from one.
     */
    static Map<String, AttributeValue> members(
            ItemType<?> type, Map<String, AttributeValue> row, List<UpdateAction<AttributeValue>> actions) {
        Map<String, AttributeValue> before = new HashMap<>(KeyMembers.addedTo(row, type.schema()));
        for (Attr<?, ?> member : type.attributes()) {
            Place<?> place = Internals.of(member);
            before.computeIfAbsent(place.path().root(), name -> place.absentValue());
        }
        ActionResults results = new ActionResults(
                new MemberPlaces(type),
                path -> Objects.requireNonNullElse(AttributeValues.MODEL.find(before, path), NULL));
        Map<String, AttributeValue> after = new HashMap<>(before);
        for (UpdateAction<AttributeValue> action : actions) {
            if (action.path().steps().stream().anyMatch(Path.Element.class::isInstance)) {
                continue;
            }
            AttributeValue value = action instanceof UpdateAction.Remove ? NULL : results.of(action);
            after.computeIfPresent(
                    action.path().root(),
                    (name, old) -> value == null
                            ? null
                            : AttributeValues.MODEL.put(old, action.path().steps(), value));
        }
        return after;
    }

    /** What the action sets its path to; null when that is nothing, or is not known. */
    @Nullable
    AttributeValue of(UpdateAction<AttributeValue> action) {
        Operand<AttributeValue> assigned = MemberPlaces.assigned(action);
        if (assigned != null) {
            return value(assigned, NULL);
        }
        return action instanceof UpdateAction.Add<AttributeValue> add && NULL.equals(stored.apply(add.path()))
                ? add.value()
                : null;
    }

    private @Nullable AttributeValue value(Operand<AttributeValue> operand, AttributeValue neutral) {
        if (operand instanceof Operand.Value<AttributeValue> given) {
            return given.value();
        } else if (operand instanceof Operand.IfNotExists<AttributeValue> call) {
            AttributeValue value = stored.apply(call.path());
            return NULL.equals(value) ? value(call.fallback(), neutral) : value;
        } else if (operand instanceof Operand.Stored<AttributeValue> read) {
            AttributeValue value = stored.apply(read.path());
            Place<?> place = members.at(read.path());
            return NULL.equals(value) && place != null ? place.startingFrom(NULL, neutral) : value;
        } else if (operand instanceof Operand.Arithmetic<AttributeValue> sum) {
            AttributeValue left = value(sum.left(), ZERO);
            AttributeValue right = value(sum.right(), ZERO);
            if (left != null && right != null && left.n() != null && right.n() != null) {
                BigDecimal amount = new BigDecimal(right.n());
                return AttributeValues.MODEL.ofNumber(
                        new BigDecimal(left.n()).add(sum.subtract() ? amount.negate() : amount));
            }
        } else if (operand instanceof Operand.ListAppend<AttributeValue> call) {
            AttributeValue left = value(call.left(), NO_ELEMENTS);
            AttributeValue right = value(call.right(), NO_ELEMENTS);
            if (left != null && right != null && left.hasL() && right.hasL()) {
                return AttributeValue.fromL(
                        Stream.concat(left.l().stream(), right.l().stream()).toList());
            }
        }
        return null;
    }
}
