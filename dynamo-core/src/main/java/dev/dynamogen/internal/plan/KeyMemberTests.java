package dev.dynamogen.internal.plan;

import dev.dynamogen.internal.expression.Comparison;
import dev.dynamogen.internal.expression.Condition;
import dev.dynamogen.internal.expression.Operand;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.schema.DerivedKey;
import dev.dynamogen.spi.schema.KeyTemplate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a test of a member that stands only in index keys into a test of those keys, where one says the same. */
public final class KeyMemberTests {
    private KeyMemberTests() {}

    /**
     * The test of the keys.
     *
     * @throws IllegalArgumentException when no test of them says the same
     */
    public static <V> Condition<V> onKeys(String member, Condition<V> test, PlanValues<V> values) {
        Condition<V> same = onKeysOrNull(member, test, values);
        if (same == null) {
            throw new IllegalArgumentException(
                    member + " is stored only inside the key "
                            + MemberPaths.keysHolding(values.schema(), member)
                                    .get(0)
                                    .template()
                            + ", where DynamoDB cannot make this test in a write; remove its @InKey to store it on its own too");
        }
        return same;
    }

    /** The test of the keys, or null when none says the same. */
    public static <V> @Nullable Condition<V> onKeysOrNull(String member, Condition<V> test, PlanValues<V> values) {
        if (AttributeTest.isDenial(test)) {
            Condition<V> same = onKeysOrNull(member, test.opposite(), values);
            return same == null ? null : same.negate();
        }
        // An item can be in one of the indexes and not in another, so each of them needs a test.
        Map<String, Condition<V>> byIndex = new LinkedHashMap<>();
        List<DerivedKey> keys = MemberPaths.keysHolding(values.schema(), member);
        for (DerivedKey key : keys) {
            Condition<V> same = onKey(key, member, test, values);
            if (same != null) {
                byIndex.putIfAbsent(String.valueOf(key.index()), same);
            }
        }
        for (DerivedKey key : keys) {
            if (!byIndex.containsKey(String.valueOf(key.index()))) {
                return null;
            }
        }
        return Condition.any(List.copyOf(byIndex.values()));
    }

    private static <V> @Nullable Condition<V> onKey(
            DerivedKey key, String member, Condition<V> test, PlanValues<V> values) {
        Path path = Path.of(key.attribute());
        KeyTemplate template = key.template();
        AttributeTest<V> asked = AttributeTest.of(test);
        if (test instanceof Condition.Exists<V>) {
            return new Condition.Exists<>(path, true);
        } else if (test instanceof Condition.HasType<V> typed) {
            return typed.type() == StoredType.S ? new Condition.Exists<>(path, true) : Condition.never();
        } else if (test instanceof Condition.Contains<V> || test.operands().get(0) instanceof Operand.Size<V>) {
            return ofText(path, template, test, values);
        } else if (asked == null || !template.slots().get(0).holds(member)) {
            return null;
        }
        String before = template.literals().get(0);
        if (AttributeTest.isEquality(test)
                || (test instanceof Condition.BeginsWith<V>
                        && template.slots().get(0).width() == 0)) {
            boolean whole = AttributeTest.isEquality(test);
            List<Condition<V>> choices = new ArrayList<>();
            for (V value : asked.values()) {
                String part = new TemplateText<>(template, 0, values).of(value);
                if (part != null) {
                    V text = values.of(
                            StoredType.S,
                            before + part + (whole ? template.literals().get(1) : ""));
                    choices.add(
                            whole && template.slots().size() == 1
                                    ? Condition.compare(path, Comparison.EQ, text)
                                    : Condition.beginsWith(path, text));
                }
            }
            return Condition.any(choices);
        } else if (!AttributeTest.isRange(test)
                || !MemberPaths.isOrderedText(values.schema(), Path.of(member))
                || template.slots().get(0).width() > 0
                || !template.literals().get(1).isEmpty()) {
            return null;
        }
        return test.movedTo(path, value -> values.of(StoredType.S, before + values.text(value)));
    }

    /** A key that ends with its only part has that part's characters and length, and those of the text before it. */
    private static <V> @Nullable Condition<V> ofText(
            Path key, KeyTemplate template, Condition<V> test, PlanValues<V> values) {
        String before = template.literals().get(0);
        if (template.slots().size() > 1
                || template.slots().get(0).width() > 0
                || !template.literals().get(1).isEmpty()
                || !(test.operands().get(1) instanceof Operand.Value<V> given)) {
            return null;
        }
        String text = values.text(given.value());
        if (test instanceof Condition.Compare<V> c) {
            return new TextTests<>(key, values).hasSize(c.operator(), Integer.parseInt(text) + before.length());
        }
        boolean apart = test instanceof Condition.Contains<V> && !text.isEmpty() && before.indexOf(text.charAt(0)) < 0;
        return apart ? new TextTests<>(key, values).contains(text) : null;
    }
}
