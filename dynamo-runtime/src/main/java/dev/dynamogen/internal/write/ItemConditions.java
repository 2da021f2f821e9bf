package dev.dynamogen.internal.write;

import dev.dynamogen.attribute.Where;
import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.item.Expiry;
import dev.dynamogen.internal.plan.ItemRules;
import dev.dynamogen.internal.plan.TypeCondition;
import dev.dynamogen.internal.plan.statement.ItemMatch;
import dev.dynamogen.internal.query.StoredConditions;
import dev.dynamogen.internal.value.AttributeValues;
import dev.dynamogen.internal.value.SdkValues;
import dev.dynamogen.item.ItemType;
import dev.dynamogen.item.Key;
import dev.dynamogen.spi.Internals;
import dev.dynamogen.spi.ManagedValues;
import dev.dynamogen.spi.schema.AttributeSchema;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The conditions of writes on one table at one time, when an expired item counts as none.
 *
 * @param <T> the item type
 */
public record ItemConditions<T>(TypedTable<T> target, Instant now) {

    WriteCondition absent() {
        return WriteCondition.of(live(exists(false)), "no item with that key");
    }

    WriteCondition present(ItemType<?> type) {
        return WriteCondition.of(
                live(exists(true).and(TypeCondition.mayBeOwn(type.schema(), AttributeValues.MODEL::ofString))),
                "the item to exist");
    }

    /** That an update does not build on an expired item. */
    WriteCondition unexpired() {
        return target.hidingBy() == null
                ? WriteCondition.NONE
                : WriteCondition.of(due().negate(), "no expired item with that key");
    }

    /** That the stored version is the item's. */
    WriteCondition version(T item) {
        ItemType<T> type = target.memberOf(item);
        AttributeSchema attribute = type.schema().attributeWith(AttributeSchema.Trait.VERSION);
        if (attribute == null) {
            return WriteCondition.NONE;
        }
        long version = ManagedValues.version(type, item);
        AttributeValue expected =
                ManagedValues.isVersionNull(type, item) ? null : SdkValues.number(Long.toString(version));
        Path path = Path.of(attribute.name());
        Condition<AttributeValue> same = version == 0 || expected == null
                ? ItemRules.versionIs(path, expected, AttributeValues.MODEL)
                : Condition.compare(path, Comparison.EQ, expected);
        return new WriteCondition(
                live(same),
                List.of(version == 0 ? "no stored version" : "version " + version),
                Condition.always(),
                true);
    }

    /** That the item is there, with its version. */
    WriteCondition current(T item) {
        return present(target.memberOf(item)).and(version(item));
    }

    /** One of these conditions as it would be if no item expired. */
    WriteCondition timeless(WriteCondition needs) {
        Condition<AttributeValue> due = due();
        Condition<AttributeValue> stored =
                needs.stored().mapTests(true, (test, positive) -> test.equals(due) ? Condition.never() : test);
        return new WriteCondition(stored, needs.words(), needs.asked(), needs.checksVersion());
    }

    /** The caller's own condition, if there is one. */
    WriteCondition given(@Nullable Where<T> where, Supplier<Key<? extends T>> key) {
        if (where == null) {
            return WriteCondition.NONE;
        }
        Condition<AttributeValue> stored =
                StoredConditions.lower(target.type(), where, key.get().attributes());
        // DynamoDB has no constants, and a write that cannot succeed must still fail as any other does.
        return asking(
                live(stored.isNever() ? exists(true).and(exists(false)) : stored),
                List.of("the given condition"),
                Internals.of(where));
    }

    /**
     * The {@code WHERE} clause of a statement, as it is stored and as it was written. A {@code DELETE} of a missing item
     * succeeds whatever its condition, and so does one of an expired item; other statements fail on both.
     */
    public WriteCondition where(Condition<AttributeValue> stored, Condition<AttributeValue> written, boolean deletes) {
        if (!deletes || target.hidingBy() == null) {
            return asking(stored.and(due().negate()), List.of(), written);
        }
        ItemMatch<AttributeValue> match = ItemMatch.of(stored, target.definition()::isKey, AttributeValues.MODEL);
        return asking(match.keyCondition().and(match.rest().or(due())), List.of(), written);
    }

    private WriteCondition asking(
            Condition<AttributeValue> stored, List<String> words, Condition<AttributeValue> asked) {
        return new WriteCondition(
                stored, words, asked, ItemRules.pinsVersion(target.type().schema(), asked));
    }

    /** The condition, for which an expired item is as good as none. */
    private Condition<AttributeValue> live(Condition<AttributeValue> condition) {
        Condition<AttributeValue> due = due();
        if (due.isNever() || condition.isAlways()) {
            return condition;
        }
        return WriteCondition.of(condition).holdsFor(Map.of()) ? condition.or(due) : condition.and(due.negate());
    }

    /** That the item counts as expired. */
    Condition<AttributeValue> due() {
        String attribute = target.hidingBy();
        return attribute == null ? Condition.never() : Expiry.due(attribute, now);
    }

    Condition<AttributeValue> exists(boolean present) {
        return new Condition.Exists<>(Path.of(target.definition().partitionKey().name()), present);
    }
}
