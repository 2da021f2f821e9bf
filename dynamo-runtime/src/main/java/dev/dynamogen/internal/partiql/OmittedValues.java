package dev.dynamogen.internal.partiql;

import dev.dynamogen.attribute.Attr;
import dev.dynamogen.attribute.SetAttr;
import dev.dynamogen.internal.attribute.AttrPaths;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.internal.item.StoredFacts;
import dev.dynamogen.internal.plan.ExpressionSize;
import dev.dynamogen.internal.plan.MemberPaths;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.plan.statement.TypedStatement;
import dev.dynamogen.internal.query.CallValues;
import dev.dynamogen.internal.syntax.Statement;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.spi.Internals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Makes a statement see what the codec leaves out. An empty set, an {@code @OmitEmpty} zero or a {@code @Default} is no
 * attribute at all, so DynamoDB alone would find {@code retries = 0} false for an item whose retries read as 0.
 *
 * @param type the item type
 * @param source what the statement works on, whose keys are never absent
 * @param reads whether it is a {@code SELECT}, where {@link ReadableConditions} sees to a reversed range of keys
 */
record OmittedValues(ItemType<?> type, TableOrIndex source, boolean reads, CallValues values) {

    /** A statement about an item type, as one about what is stored. */
    static Statement<AttributeValue> stored(ItemType<?> type, Statement<AttributeValue> statement, CallValues values) {
        TableOrIndex source = TableOrIndex.readBy(type.schema().table(), statement);
        OmittedValues omitted = new OmittedValues(type, source, statement.verb() == Statement.Verb.SELECT, values);
        Statement<AttributeValue> stored =
                new TypedStatement<>(StoredFacts.of(type, values, values::timed), omitted.keptBy(statement)).stored();
        return stored.withWhere(omitted.seenBy(stored.where()));
    }

    /** The statement without storing an {@code @OmitEmpty} member's empty value, which would put its item into an index. */
    private Statement<AttributeValue> keptBy(Statement<AttributeValue> statement) {
        List<UpdateAction<AttributeValue>> actions = new ArrayList<>();
        for (UpdateAction<AttributeValue> action : statement.actions()) {
            if (!isOmitted(type, action)) {
                actions.add(action);
            } else if (statement.verb() == Statement.Verb.UPDATE) {
                actions.add(new UpdateAction.Remove<>(action.path()));
            }
        }
        return statement.withActions(actions);
    }

    /** The typed constant refuses a change to the members of a set whose absence does not read as empty. */
    private static <V> boolean checkSetChange(SetAttr<?, V, ?> set, AttributeValue members) {
        Optional.ofNullable(Internals.of(set).read(members)).ifPresent(set::add);
        return false;
    }

    private <T> boolean isOmitted(ItemType<T> of, UpdateAction<AttributeValue> action) {
        Attr<T, ?> attribute = action.path().isTopLevel()
                ? AttrPaths.named(of.attributes(), action.path().root())
                : null;
        AttributeValue members = action instanceof UpdateAction.Add<AttributeValue> add
                ? add.value()
                : action instanceof UpdateAction.Delete<AttributeValue> delete ? delete.value() : null;
        if (members != null && attribute instanceof SetAttr<T, ?, ?> set) {
            return values.meets(members, given -> checkSetChange(set, given));
        }
        return attribute != null
                && MemberPaths.isDefaulted(of.schema(), action.path())
                && action instanceof UpdateAction.Assign<AttributeValue> assign
                && assign.value() instanceof Operand.Value<AttributeValue> assigned
                && values.meets(assigned.value(), given -> removes(attribute, given));
    }

    private static <V> boolean removes(Attr<?, V> attribute, AttributeValue value) {
        return Internals.of(attribute.set(
                                value.nul() != null
                                        ? null
                                        : Internals.of(attribute).read(value)))
                        .get(0)
                instanceof UpdateAction.Remove;
    }

    /**
     * The condition with each of its tests lowered, and for a write made to follow values. Its structure stays, since
     * DynamoDB finds the keys by that.
     */
    private Condition<AttributeValue> seenBy(Condition<AttributeValue> condition) {
        Condition<AttributeValue> full = seenBy(condition, true, false);
        return reads || ExpressionSize.leavesRoom(full) ? full : seenBy(condition, true, true);
    }

    private Condition<AttributeValue> seenBy(Condition<AttributeValue> condition, boolean positive, boolean sparing) {
        if (condition instanceof Condition.Not<AttributeValue> not) {
            return new Condition.Not<>(seenBy(not.inner(), !positive, sparing));
        } else if (condition.operands().isEmpty()) {
            List<Condition<AttributeValue>> parts = new ArrayList<>(condition.children());
            parts.replaceAll(part -> seenBy(part, positive, sparing));
            return condition instanceof Condition.And ? Condition.all(parts) : Condition.any(parts);
        }
        Condition<AttributeValue> test = condition.subjectFirst();
        List<Path> subject = test.paths();
        if (test.operands().get(0) instanceof Operand.Value
                || (source.isKey(subject.get(0).root()) && (reads || !(test instanceof Condition.Between)))) {
            return condition;
        }
        Condition<AttributeValue> lowered =
                reads ? values.lower(test) : values.byValue().forWrite(values.lower(test), positive, sparing);
        if (!lowered.isAlways() && !lowered.isNever()) {
            return lowered;
        }
        // PartiQL has no constants, as for a range that is the wrong way round.
        List<Condition<AttributeValue>> both =
                List.of(new Condition.Exists<>(subject.get(0), true), new Condition.Exists<>(subject.get(0), false));
        return lowered.isAlways() ? Condition.any(both) : Condition.all(both);
    }
}
