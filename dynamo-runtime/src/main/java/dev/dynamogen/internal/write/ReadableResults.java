package dev.dynamogen.internal.write;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.plan.Sum;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.Place;
import dev.dynamogen.spi.schema.NumberRange;
import dev.dynamogen.spi.schema.Shape;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Keeps an update from leaving a value that its member cannot read. */
public final class ReadableResults {
    private ReadableResults() {}

    /**
     * Checks actions that neither the compiler nor the build has seen.
     *
     * @throws MappingException for a value that its member cannot read
     * @throws IllegalArgumentException for a copy of an attribute that is stored in another form
     */
    public static void check(ItemType<?> type, List<UpdateAction<AttributeValue>> actions) {
        MemberPlaces members = new MemberPlaces(type);
        for (UpdateAction<AttributeValue> action : actions) {
            Place<?> place = members.at(action.path());
            Operand<AttributeValue> value = MemberPlaces.assigned(action);
            if (place != null && value != null) {
                check(members, place, value);
            } else if (place != null && action instanceof UpdateAction.Add<AttributeValue> add) {
                place.read(add.value());
            }
        }
    }

    private static void check(MemberPlaces members, Place<?> place, Operand<AttributeValue> operand) {
        if (operand instanceof Operand.Value<AttributeValue> given) {
            place.read(given.value());
            if (given.value().nul() != null) {
                place.stored(null);
            }
        } else if (operand instanceof Operand.ListAppend<AttributeValue> call) {
            check(members, place, call.left());
            check(members, place, call.right());
        } else if (operand instanceof Operand.IfNotExists<AttributeValue> call) {
            check(members, place, new Operand.Stored<>(call.path()));
            check(members, place, call.fallback());
        } else if (operand instanceof Operand.Stored<AttributeValue> stored) {
            Place<?> source = members.at(stored.path());
            if (place.shape().type() != null
                    && (source == null || !(source.codec().equals(place.codec()) || readsAllOf(place, source)))) {
                throw new IllegalArgumentException(place.path() + " may not be able to read what " + stored.path()
                        + " holds, as their types or formats differ (" + place.path() + " is stored as "
                        + place.shape().type()
                        + (source == null || source.shape().type() == null
                                ? ""
                                : ", " + stored.path() + " as " + source.shape().type())
                        + "); read the item and set the value");
            }
        } else if (place.shape().type() != null && place.shape().type() != StoredType.N) {
            throw new IllegalArgumentException(place.path() + " is stored as "
                    + place.shape().type() + ", so it cannot be given a sum, which is a number; set it to a value");
        }
    }

    /** A number is bounded by a guard, and any other scalar is read as it is only by a string, a boolean or binary data. */
    private static boolean readsAllOf(Place<?> place, Place<?> source) {
        Shape to = place.shape();
        Shape from = source.shape();
        for (; to.element() != null && from.element() != null && to.type() == from.type(); from = from.element()) {
            to = to.element();
        }
        NumberRange range = place.codec().range();
        return to.type() == from.type()
                && (to.type() == StoredType.N
                        ? range == null
                                || range.admitsFractionsOf(source.codec().range())
                        : to.equals(Shape.STRING)
                                || to.equals(Shape.BINARY)
                                || to.equals(Shape.BOOLEAN)
                                || (to.isDocument() && to.fields().equals(from.fields())));
    }

    /** What the stored item must meet for the action's result to be readable. */
    static WriteCondition guard(MemberPlaces members, UpdateAction<AttributeValue> action) {
        Place<?> place = members.at(action.path());
        if (place == null) {
            return WriteCondition.NONE;
        } else if (action instanceof UpdateAction.Delete<AttributeValue> delete && place.isRequired()) {
            return WriteCondition.of(keepsMembers(delete), action.path() + " to keep an element, as it is required");
        }
        if (!(action instanceof UpdateAction.Assign<AttributeValue> assign)
                || assign.value() instanceof Operand.Value) {
            return WriteCondition.NONE;
        }
        Sum<AttributeValue> sum = Sum.of(
                assign.value() instanceof Operand.Arithmetic<AttributeValue> arithmetic
                        ? arithmetic
                        : new Operand.Arithmetic<>(assign.value(), false, new Operand.Value<>(ActionResults.ZERO)));
        if (sum == null) {
            return WriteCondition.NONE;
        }
        NumberRange range = place.codec().range();
        Condition<AttributeValue> fits = range == null || sum.amount().n() == null
                ? Condition.always()
                : within(range, sum, members.range(sum.attribute()));
        if (place.isRequired() && !sum.attribute().equals(action.path())) {
            fits = fits.and(new Condition.HasType<AttributeValue>(sum.attribute(), StoredType.NULL).negate());
        }
        return fits.isAlways()
                ? WriteCondition.NONE
                : WriteCondition.of(fits, action.path() + " to stay within its type");
    }

    /** DynamoDB removes a set that becomes empty. One that is larger than what is taken out, or has none of that, stays. */
    private static Condition<AttributeValue> keepsMembers(UpdateAction.Delete<AttributeValue> delete) {
        List<AttributeValue> taken = AttributeValues.MODEL.elements(delete.value());
        Condition<AttributeValue> larger = new Condition.Compare<>(
                new Operand.Size<>(delete.path()),
                Comparison.GT,
                new Operand.Value<>(AttributeValue.fromN(Integer.toString(taken.size()))));
        return taken.size() > 1
                ? larger
                : larger.or(
                        new Condition.Contains<>(new Operand.Stored<>(delete.path()), new Operand.Value<>(taken.get(0)))
                                .negate());
    }

    private static Condition<AttributeValue> within(
            NumberRange range, Sum<AttributeValue> sum, @Nullable NumberRange source) {
        BigDecimal amount = new BigDecimal(sum.amount().n());
        BigDecimal shift = sum.subtractsAmount() ? amount.negate() : amount;
        BigDecimal low = sum.subtractsAttribute()
                ? shift.subtract(range.highest())
                : range.lowest().subtract(shift);
        BigDecimal high = sum.subtractsAttribute()
                ? shift.subtract(range.lowest())
                : range.highest().subtract(shift);
        Condition<AttributeValue> fits = Condition.always();
        if (source == null || source.lowest().compareTo(low) < 0) {
            fits = notBeyond(sum.attribute(), Comparison.LT, low, RoundingMode.CEILING);
        }
        if (source == null || source.highest().compareTo(high) > 0) {
            fits = fits.and(notBeyond(sum.attribute(), Comparison.GT, high, RoundingMode.FLOOR));
        }
        AttributeValue fallback = sum.fallback();
        BigDecimal start = fallback == null || fallback.n() == null ? null : new BigDecimal(fallback.n());
        boolean startFits = start == null
                || (start.compareTo(low) >= 0 && start.compareTo(high) <= 0 && range.admitsFraction(start));
        return startFits ? fits : fits.and(new Condition.Exists<>(sum.attribute(), true));
    }

    private static Condition<AttributeValue> notBeyond(
            Path path, Comparison beyond, BigDecimal limit, RoundingMode inwards) {
        BigDecimal rounded = limit.round(new MathContext(Limits.NUMBER_DIGITS, inwards));
        return rounded.precision() - rounded.scale() - 1 > Limits.NUMBER_MAX_EXPONENT
                ? Condition.always()
                : Condition.compare(path, beyond, AttributeValues.MODEL.ofNumber(rounded))
                        .negate();
    }
}
